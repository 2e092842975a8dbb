package dev.weir.node;

import dev.weir.client.Care;
import dev.weir.client.Description;
import dev.weir.client.Edit;
import dev.weir.client.Receipt;
import dev.weir.client.Revision;
import dev.weir.client.Role;
import dev.weir.client.Staging;
import dev.weir.client.Status;
import dev.weir.client.Weir;
import dev.weir.content.PieceSource;
import dev.weir.engine.Engine;
import dev.weir.engine.PastRun;
import dev.weir.engine.WhatIf;
import dev.weir.engine.definition.Declaring;
import dev.weir.metadata.MetadataServer;
import dev.weir.metadata.Snapshot;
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
import dev.weir.versioning.Moment;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;

/** A store in this process, as one caller has it. A server checks the role that each call needs before it gets here. */
final class Node implements Weir {
    private final Store store;
    private final MetadataServer server;
    private final Engine engine;
    private final Caller caller;
    private final boolean ownsStore;

    Node(Store store, Caller caller, boolean ownsStore) {
        this.store = store;
        this.server = store.server();
        this.engine = store.engine();
        this.caller = caller;
        this.ownsStore = ownsStore;
    }

    @Override
    public Role role() {
        return caller.role();
    }

    @Override
    public Revision latest() {
        return new Names(server, engine.plans(), server.latest());
    }

    @Override
    public Revision at(String moment) {
        server.latest();
        return new Names(
                server,
                engine.plans(),
                server.at(server.commits().resolve(Moment.parse(moment, ZoneId.systemDefault()))));
    }

    @Override
    public List<Description> describeAll(List<Entry> versions) {
        return new Describing(server).all(versions);
    }

    @Override
    public Lineage lineage(List<Entry> versions, Lineage.Direction direction, int depth) {
        server.latest();
        return server.lineage(versions, direction, depth);
    }

    @Override
    public List<VersionId> descendants(Entry version) {
        server.latest();
        return server.descendants(version.id());
    }

    @Override
    public Map<UUID, Name> newNames() {
        return server.renames().newNames();
    }

    @Override
    public List<Entry> expand(Pin pin) {
        return server.expand(pin);
    }

    @Override
    public Map<String, Commit.Header> tags() {
        server.latest();
        Map<String, Commit.Header> tags = new TreeMap<>();
        server.commits()
                .tags()
                .forEach((tag, commit) -> tags.put(tag, server.commits().header(commit)));
        return tags;
    }

    @Override
    public Report propagate(Request request, Progress progress) {
        return store.follower().attend(request, caller.author(), progress);
    }

    @Override
    public Report forecast(Request request, Proposal proposal) {
        return engine.forecast(server.latest(), request, allowed(proposal));
    }

    private Proposal allowed(Proposal proposal) {
        if (!caller.role().includes(Role.STEPS) && !proposal.workflows().isEmpty()) {
            Snapshot latest = server.latest();
            guard(latest).check(engine.plans().of(latest, proposal));
        }
        return proposal;
    }

    @Override
    public List<Status> status(Request request, Proposal proposal) {
        return new States(server, engine, allowed(proposal)).of(request);
    }

    @Override
    public Declarations declarations(Set<Name> around, Proposal proposal) {
        return Declaring.around(engine.plans().of(server.latest(), proposal), around);
    }

    @Override
    public List<Decided> decisions(String output, int limit) {
        return new Decisions(server, engine.plans(), server.latest()).on(Name.of(output), limit);
    }

    @Override
    public Commit.Header commit(long number) {
        server.latest();
        return server.commits().header(number);
    }

    @Override
    public List<Commit> commits(long after, int limit) {
        return server.after(after, limit);
    }

    @Override
    public List<JobId> cancel(String step) {
        return engine.cancel(step);
    }

    @Override
    public List<Hold> holds() {
        server.latest();
        return server.holds().all();
    }

    @Override
    public Run run(UUID id) {
        server.latest();
        return server.targets().run(id);
    }

    @Override
    public List<JobId> running() {
        return engine.running();
    }

    @Override
    public Reproduction reproduce(Entry result, int parallelism, Progress progress) {
        return new Remaking(store, caller, progress).reproduce(result, parallelism);
    }

    @Override
    public Rehearsal rehearse(Supposition supposed, Progress progress) {
        Snapshot then = server.at(store.revision(supposed.commit()).commit());
        guard(then).check(supposed.files(), supposed.parameters());
        WhatIf whatIf = engine.whatIf(supposed);
        guard(server.latest()).checkCurrent(whatIf.steps(), then);
        return whatIf.run(progress);
    }

    @Override
    public Rehearsal rerun(UUID run, Map<Name, Content> inputs, Parcel parcel, Progress progress) {
        PastRun past = engine.past(run);
        if (!caller.role().includes(Role.STEPS)) {
            guard(past.snapshot()).check(inputs, Map.of());
            guard(server.latest()).checkCurrent(List.of(past.step()), past.snapshot());
        }
        return engine.rerun(past, inputs, parcel);
    }

    private CodeGuard guard(Snapshot snapshot) {
        return new CodeGuard(engine.plans().of(snapshot, Proposal.NONE), snapshot, caller.role());
    }

    @Override
    public List<RowKey> rowKeys(UUID run) {
        return engine.past(run).rowKeys();
    }

    @Override
    public Savings savings() {
        server.latest();
        return server.rulings().savings();
    }

    @Override
    public StudyReport calibrate(Study study, Progress progress) {
        return engine.studies().calibrate(study, caller.author(), progress);
    }

    @Override
    public StudyReport sensitivity(Study study, Progress progress) {
        return engine.studies().sensitivity(study, caller.author(), progress);
    }

    @Override
    public Staging stage() {
        return new OwnStaging();
    }

    private final class OwnStaging extends Filling implements Staging {
        OwnStaging() {
            super(server.targets().upload());
        }

        @Override
        public Receipt commit(List<Edit> edits, String message, boolean awaited) {
            return store.commit(caller, upload, new Order(edits, message, null, awaited));
        }

        @Override
        public void replay(List<Commit> commits) {
            server.replay(commits, upload);
        }
    }

    @Override
    public PieceSource pieces() {
        return server.pieces();
    }

    @Override
    public Care care() {
        return store.care(caller);
    }

    @Override
    public Set<Digest> stored(List<Digest> digests) {
        return server.targets().locate(digests).keySet();
    }

    @Override
    public void close() {
        if (ownsStore) {
            store.close();
        }
    }
}
