package dev.weir.client.remote;

import dev.weir.client.Care;
import dev.weir.client.Description;
import dev.weir.client.Revision;
import dev.weir.client.Role;
import dev.weir.client.Staging;
import dev.weir.client.Status;
import dev.weir.client.Tokens;
import dev.weir.client.Weir;
import dev.weir.client.wire.Service;
import dev.weir.client.wire.Transfer;
import dev.weir.content.PieceSource;
import dev.weir.objects.Commit;
import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.Entry;
import dev.weir.objects.Hold;
import dev.weir.objects.JobId;
import dev.weir.objects.Lineage;
import dev.weir.objects.Name;
import dev.weir.objects.Pin;
import dev.weir.objects.Run;
import dev.weir.objects.VersionId;
import dev.weir.objects.propagation.Decided;
import dev.weir.objects.propagation.Declarations;
import dev.weir.objects.propagation.Parcel;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Proposal;
import dev.weir.objects.propagation.Rehearsal;
import dev.weir.objects.propagation.Report;
import dev.weir.objects.propagation.Reproduction;
import dev.weir.objects.propagation.Request;
import dev.weir.objects.propagation.RowKey;
import dev.weir.objects.propagation.Savings;
import dev.weir.objects.propagation.Study;
import dev.weir.objects.propagation.StudyReport;
import dev.weir.objects.propagation.Supposition;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

/** A project on a server. */
final class RemoteWeir implements Weir {
    private static final long LARGEST_COPY = 16 << 20;
    private static final long MOST_COPIED = 64 << 20;

    private final Link link;
    private final Transfer transfer;
    private final PieceSource pieces;
    private final Weir calls;

    private RemoteWeir(Link link) {
        this.link = link;
        this.transfer = link.transfer();
        this.pieces = new RemotePieces(link.ledger()::locate, transfer).explaining(link.ledger()::whyErased);
        this.calls = Service.STORE.client(link::toLeader);
    }

    static Weir open(Address address, Map<String, String> environment, boolean create) {
        Link link = Link.of(address, environment);
        try {
            if (create) {
                link.ledger().create();
            } else {
                link.ledger().latest();
            }
            return new RemoteWeir(link);
        } catch (RuntimeException e) {
            link.close();
            throw e;
        }
    }

    @Override
    public Revision latest() {
        return revision(link.ledger().latest());
    }

    /** A date is in the caller's time zone, which may not be the server's. */
    @Override
    public Revision at(String moment) {
        return revision(link.ledger().position(moment, ZoneId.systemDefault()));
    }

    private Revision revision(long commit) {
        return new RemoteRevision(commit, Service.NAMES.client(link::toLeader, commit));
    }

    @Override
    public List<Description> describeAll(List<Entry> versions) {
        return calls.describeAll(versions);
    }

    @Override
    public Lineage lineage(List<Entry> versions, Lineage.Direction direction, int depth) {
        return calls.lineage(versions, direction, depth);
    }

    @Override
    public List<VersionId> descendants(Entry version) {
        return calls.descendants(version);
    }

    @Override
    public Map<UUID, Name> newNames() {
        return calls.newNames();
    }

    @Override
    public List<Entry> expand(Pin pin) {
        return calls.expand(pin);
    }

    @Override
    public Map<String, Commit.Header> tags() {
        return calls.tags();
    }

    @Override
    public Report propagate(Request request, Progress progress) {
        return calls.propagate(request, progress);
    }

    @Override
    public List<Status> status(Request request, Proposal proposal) {
        return calls.status(request, proposal);
    }

    @Override
    public Commit.Header commit(long number) {
        return calls.commit(number);
    }

    @Override
    public List<Commit> commits(long after, int limit) {
        return calls.commits(after, limit);
    }

    @Override
    public Role role() {
        return calls.role();
    }

    @Override
    public List<JobId> cancel(String step) {
        return calls.cancel(step);
    }

    @Override
    public List<Hold> holds() {
        return calls.holds();
    }

    @Override
    public Run run(UUID id) {
        return calls.run(id);
    }

    @Override
    public List<JobId> running() {
        return calls.running();
    }

    @Override
    public Reproduction reproduce(Entry result, int parallelism, Progress progress) {
        return calls.reproduce(result, parallelism, progress);
    }

    @Override
    public Rehearsal rehearse(Supposition supposed, Progress progress) {
        return calls.rehearse(supposed, progress);
    }

    @Override
    public Rehearsal rerun(UUID run, Map<Name, Content> inputs, Parcel parcel, Progress progress) {
        return calls.rerun(run, inputs, parcel, progress);
    }

    @Override
    public List<RowKey> rowKeys(UUID run) {
        return calls.rowKeys(run);
    }

    @Override
    public List<Decided> decisions(String output, int limit) {
        return calls.decisions(output, limit);
    }

    @Override
    public Savings savings() {
        return calls.savings();
    }

    @Override
    public StudyReport calibrate(Study study, Progress progress) {
        return calls.calibrate(study, progress);
    }

    @Override
    public StudyReport sensitivity(Study study, Progress progress) {
        return calls.sensitivity(study, progress);
    }

    @Override
    public Declarations declarations(Set<Name> around, Proposal proposal) {
        return calls.declarations(around, proposal);
    }

    @Override
    public Report forecast(Request request, Proposal proposal) {
        return calls.forecast(request, withCopies(proposal));
    }

    /** The server cannot read the caller's folder, so the decider gets copies of what is small enough. */
    private static Proposal withCopies(Proposal proposal) {
        Map<Name, ByteBuffer> copies = new HashMap<>(proposal.copies());
        long total = 0;
        for (Map.Entry<Name, Content> file : proposal.changed().entrySet()) {
            long size = file.getValue().size();
            if (proposal.folder() != null
                    && size <= LARGEST_COPY
                    && total + size <= MOST_COPIED
                    && Files.isRegularFile(file.getKey().in(proposal.folder()), LinkOption.NOFOLLOW_LINKS)) {
                try {
                    copies.put(
                            file.getKey(),
                            ByteBuffer.wrap(Files.readAllBytes(file.getKey().in(proposal.folder()))));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
                total += size;
            }
        }
        return new Proposal(proposal.changed(), proposal.removed(), proposal.workflows(), copies);
    }

    @Override
    public Staging stage() {
        return new RemoteStaging(link.ledger(), transfer);
    }

    @Override
    public PieceSource pieces() {
        return pieces;
    }

    @Override
    public Set<Digest> stored(List<Digest> digests) {
        return link.ledger().locate(digests).stream()
                .map(at -> at.slot().digest())
                .collect(Collectors.toSet());
    }

    @Override
    public Care care() {
        return new RemoteCare(Service.care().client(link::toLeader), link.ledger(), transfer);
    }

    @Override
    public Tokens tokens() {
        return Service.TOKENS.client(link::toLeader);
    }

    @Override
    public void close() {
        link.close();
    }
}
