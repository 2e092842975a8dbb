package dev.weir.metadata;

import dev.weir.content.PieceSource;
import dev.weir.objects.Change;
import dev.weir.objects.Commit;
import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.Entry;
import dev.weir.objects.FolderPin;
import dev.weir.objects.Lineage;
import dev.weir.objects.Name;
import dev.weir.objects.Pin;
import dev.weir.objects.Version;
import dev.weir.objects.VersionId;
import dev.weir.osd.Shard;
import dev.weir.osd.Targets;
import dev.weir.osd.Upload;
import dev.weir.versioning.Namespace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One project's commits and names. Any number of these, in any number of processes, may share a journal: each catches
 * up before it reads, and a commit that loses the race for the journal's end is drafted again.
 */
public final class MetadataServer implements AutoCloseable {
    private final Journal journal;
    private final Clock clock;
    private final Catalogue catalogue;
    private final Targets targets;
    private final Replica replica;
    private final Committer committer;

    /** Opens the catalogue, and brings it and the targets up to the journal's end, from nothing if need be. */
    public MetadataServer(Journal journal, Path catalogueFile, Targets targets, Clock clock) {
        this.journal = journal;
        this.clock = clock;
        this.targets = targets;
        this.catalogue = new Catalogue(catalogueFile, targets);
        this.replica = new Replica(journal, catalogue, targets.shards());
        this.committer = new Committer(replica, catalogue, targets, clock);
        try {
            targets.shards().attach(replica);
            replica.follow();
        } catch (RuntimeException e) {
            catalogue.close();
            throw e;
        }
    }

    /** The names as of the latest commit of any process. */
    public Snapshot latest() {
        return at(replica.follow().position());
    }

    /** The last commit that this server has seen. */
    public long position() {
        return replica.position();
    }

    /** The names as of a commit that this server has seen. */
    public Snapshot at(long position) {
        return new Snapshot(catalogue.names, position);
    }

    /** Commits all of a submission or nothing. A draft with no changes makes no commit. */
    public Landed commit(Submission submission) {
        return committer.commit(submission);
    }

    /** Continues the journal with another store's commits, whose content is in {@code upload} or stored. */
    public void replay(List<Commit> commits, Upload upload) {
        committer.replay(commits, upload);
    }

    /** A whole commit, from the journal. */
    public Commit read(long number) {
        return replica.read(number);
    }

    /** At most {@code limit} of the commits that follow one, and none only at the end. */
    public List<Commit> after(long position, int limit) {
        return position >= latest().position() ? List.of() : replica.after(position, limit);
    }

    /** Every version that is built on one, in no order. */
    public List<VersionId> descendants(VersionId origin) {
        return new Descent(this, new UsedBy(catalogue, targets), catalogue.folderUses.folders())
                .from(targets.version(origin).id());
    }

    /** The same with their names, oldest first. */
    public List<Entry> builtOn(VersionId origin) {
        return targets.versions(descendants(origin).stream().map(Shard.Span::of).toList()).stream()
                .sorted(Comparator.comparingLong(Version::commit)
                        .thenComparing(version -> version.entry().name()))
                .map(Version::entry)
                .toList();
    }

    /** The store's content. It says so of a piece that is missing because it was erased. */
    public PieceSource pieces() {
        return targets.explaining(this::whyErased);
    }

    /** Empty unless some bytes have been erased, in words that follow their version's name. */
    public String whyErased(Digest content) {
        return erasures()
                .last(content)
                .map(erasure -> erasure.change().why() == Change.Erased.Why.FREED
                        ? "its content was freed in commit " + erasure.commit() + "; `weir reproduce "
                                + erasure.change().version() + "` brings it back"
                        : "it was purged in commit " + erasure.commit() + " by "
                                + commits().header(erasure.commit()).author())
                .orElse("");
    }

    /** The same, but empty if the bytes have been stored again since. */
    public String whyGone(Content content) {
        String why = whyErased(content.digest());
        return why.isEmpty() || targets.contains(content.digest()) ? "" : why;
    }

    public Rehearsal rehearse() {
        try {
            return new Rehearsal(journal, catalogue, targets, clock);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Catalogue catalogue() {
        return catalogue;
    }

    public ErasureIndex erasures() {
        return catalogue.erasures;
    }

    /** The versions that a pin stands for, in name order. */
    public List<Entry> expand(Pin pin) {
        return pin instanceof FolderPin folder ? folder.expand(at(folder.asOf()).within(folder.name())) : pin.listed();
    }

    /** What a name last stood for, even if it has been removed since. */
    public Optional<Namespace.Binding> binding(Name name) {
        return catalogue.names.binding(name);
    }

    /** The last version of an entry's object, which is a later one if that was held and never approved. */
    public Entry newest(Entry accepted) {
        return holds().of(accepted.id().object()).stream()
                .map(hold -> hold.entry().named(accepted.name()))
                .reduce(accepted, (a, b) -> b.version() > a.version() ? b : a);
    }

    /** Whether a name beneath a folder is bound, or was until it was removed. */
    public boolean everBeneath(Name folder) {
        return catalogue.names.everBeneath(folder);
    }

    public RenameIndex renames() {
        return catalogue.renames;
    }

    public Set<Name> trackedFolders() {
        return catalogue.names.trackedFolders();
    }

    public CommitIndex commits() {
        return catalogue.commits;
    }

    public JobIndex jobs() {
        return catalogue.jobs;
    }

    public HoldIndex holds() {
        return catalogue.holds;
    }

    public RulingIndex rulings() {
        return catalogue.rulings;
    }

    public Targets targets() {
        return targets;
    }

    /** Walks provenance from some versions, across at most {@code depth} runs. */
    public Lineage lineage(List<Entry> origins, Lineage.Direction direction, int depth) {
        return new LineageWalk(this, new UsedBy(catalogue, targets)).from(origins, direction, depth);
    }

    @Override
    public void close() {
        catalogue.close();
    }
}
