package dev.weir.node;

import dev.weir.client.Edit;
import dev.weir.client.Revision;
import dev.weir.client.Role;
import dev.weir.content.ContentReader;
import dev.weir.content.ContentWriter;
import dev.weir.engine.Plans;
import dev.weir.engine.definition.Plan;
import dev.weir.engine.definition.Workflow;
import dev.weir.engine.execution.Host;
import dev.weir.metadata.MetadataServer;
import dev.weir.metadata.Snapshot;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.Execution;
import dev.weir.objects.Fingerprint;
import dev.weir.objects.Guids;
import dev.weir.objects.Hold;
import dev.weir.objects.JobId;
import dev.weir.objects.Kind;
import dev.weir.objects.Manifest;
import dev.weir.objects.Name;
import dev.weir.objects.Pin;
import dev.weir.objects.Run;
import dev.weir.objects.Value;
import dev.weir.objects.VersionId;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.Deferral;
import dev.weir.objects.propagation.Proposal;
import dev.weir.osd.Upload;
import dev.weir.versioning.Draft;
import dev.weir.versioning.Reference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;

/** Turns a client's edits into one draft, and refuses those that would leave the project in a state that misleads. */
final class Editor {
    private final MetadataServer server;
    private final Plans plans;
    private final Upload upload;
    private final Gatekeeper gatekeeper;
    private final Draft draft;
    private final Snapshot before;

    /** Outputs that were removed, moved or overwritten, with the verb for a refusal. */
    private final Map<Name, String> meddledWith = new LinkedHashMap<>();

    Editor(MetadataServer server, Plans plans, Upload upload, Gatekeeper gatekeeper, Draft draft) {
        this.gatekeeper = gatekeeper;
        this.server = server;
        this.plans = plans;
        this.upload = upload;
        this.draft = draft;
        this.before = server.at(draft.number() - 1);
    }

    void apply(List<Edit> edits, Role role) {
        edits.forEach(this::apply);
        if (!role.includes(Role.STEPS)) {
            new CodeGuard(plans.of(before, Proposal.NONE), before, role).check(draft.changes());
        }
        checkAgainstPlan();
    }

    private void apply(Edit edit) {
        switch (edit) {
            case Edit.Put put -> put(put);
            case Edit.Expect expect -> {
                if (!Objects.equals(draft.find(expect.name()).map(Entry::id).orElse(null), expect.version())) {
                    throw WeirException.conflict(expect.name() + " was changed by someone else just now; try again");
                }
            }
            case Edit.Adopt adopt ->
                draft.adopt(adopt.name(), existing(adopt.name()).getFirst().content(), "kept as a source");
            case Edit.Remove remove -> {
                noteOutputs(existing(remove.name()), "remove");
                draft.remove(remove.name());
                draft.untrack(remove.name());
            }
            case Edit.Prune prune ->
                draft.within(prune.folder()).stream()
                        .filter(entry ->
                                entry.kind() == Kind.SOURCE && !prune.kept().contains(entry.name()))
                        .forEach(entry -> draft.remove(entry.name()));
            case Edit.Move move -> {
                noteOutputs(existing(move.from()), "move");
                draft.move(move.from(), move.to()).forEach(entry -> meddledWith.put(entry.name(), "move a file to"));
            }
            case Edit.Revert revert -> {
                meddledWith.put(revert.earlier().name(), "revert");
                String gone = server.whyGone(revert.earlier().content());
                if (!gone.isEmpty()) {
                    throw WeirException.notFound("cannot go back to " + revert.earlier() + ": " + gone);
                }
                draft.revert(stored(revert.earlier()));
            }
            case Edit.Track track -> draft.track(track.folder());
            case Edit.Tag tag -> tag(tag);
            case Edit.Settle settle -> settle(settle);
            case Edit.Untag untag -> draft.untag(untag.tag());
            case Edit.Annotate annotate -> {
                VersionId version = server.targets().version(annotate.version()).id();
                draft.annotate(version, annotate.key(), annotate.value(), annotate.inherited());
            }
            case Edit.Supersede supersede ->
                supersede(existing(supersede.old().name(), true).getFirst(), stored(supersede.successor()));
            case Edit.Derive derive -> derive(derive);
        }
    }

    private void put(Edit.Put put) {
        Entry entry = gatekeeper
                .hold(draft, put.name(), put.content())
                .map(Hold::entry)
                .orElseGet(() -> draft.put(put.name(), put.content()));

        if (!put.attributes().values().isEmpty()) {
            Map<String, Value> had = server.targets().attributes(entry.id()).values();
            put.attributes().values().forEach((key, value) -> {
                if (!value.equals(had.get(key))) {
                    draft.annotate(entry.id(), key, value, true);
                }
            });
        }
    }

    private void tag(Edit.Tag tag) {
        Snapshot tagged = server.at(server.commits().header(tag.commit()).number());
        List<Deferral> deferrals = tag.evenIfDeferred() ? List.of() : new Decisions(server, plans, tagged).standing();
        if (!deferrals.isEmpty()) {
            throw WeirException.conflict("cannot tag commit " + tag.commit() + ": "
                    + deferrals.getFirst().outputs()
                    + " are deferred, and so not exact. Run `weir sync --exact` first, or add --allow-deferred");
        }
        draft.tag(tag.tag(), tagged.position());
    }

    /** A run's outputs were held together, and are settled together. */
    private void settle(Edit.Settle settle) {
        Names names = new Names(server, plans, before);
        Revision.Resolved resolved = names.resolve(settle.reference());
        boolean bare = resolved.name().equals(Name.of(settle.reference()));
        List<Hold> named = names.holds().stream()
                .filter(hold -> hold.entry().name().isWithin(resolved.name())
                        && (bare
                                || hold.entry()
                                        .id()
                                        .equals(resolved.entries().getFirst().id())))
                .toList();
        if (named.isEmpty()) {
            throw WeirException.conflict(settle.reference() + " is not held; `weir status` shows what is");
        }
        Set<Object> origins = named.stream().map(this::originOf).collect(Collectors.toSet());
        for (Hold hold : names.holds()) {
            if (origins.contains(originOf(hold))
                    && draft.openHold(hold.entry().name()).isPresent()) {
                draft.settle(hold, settle.approved());
            }
        }
    }

    private Object originOf(Hold hold) {
        return Objects.requireNonNullElse(
                server.targets().version(hold.entry().id()).generatedBy(),
                hold.entry().id());
    }

    /** A client's word for what a version holds goes into provenance, so it is checked. */
    private Entry stored(Entry given) {
        if (!server.targets().version(given.id()).entry().named(given.name()).equals(given)) {
            throw WeirException.invalid(given + " is not as the store has it");
        }
        return given;
    }

    private List<Entry> existing(Name name) {
        return existing(name, false);
    }

    private List<Entry> existing(Name name, boolean anyKind) {
        List<Entry> found = draft.within(anyKind ? name : name.requireData());
        if (found.isEmpty()) {
            throw new Names(server, plans, before).notFound(List.of(new Reference(name, 0)));
        }
        return found;
    }

    private void noteOutputs(List<Entry> touched, String verb) {
        for (Entry entry : touched) {
            if (entry.kind() == Kind.DERIVED) {
                meddledWith.put(entry.name(), verb);
            }
        }
    }

    private void supersede(Entry old, Entry successor) {
        if (old.kind() == Kind.WORKFLOW && successor.kind() == Kind.WORKFLOW) {
            Set<String> had = boundary(old);
            Set<String> has = boundary(successor);
            if (!had.equals(has)) {
                throw WeirException.invalid(successor.name() + " cannot supersede " + old.name()
                        + ": a successor needs the same inputs and outputs. It has " + has + ", not " + had);
            }
        }
        draft.supersede(old, successor);
    }

    /** A workflow version links to its file, or to the successor that does. */
    private Set<String> boundary(Entry workflow) {
        Entry used = server.targets()
                .version(workflow.id())
                .used()
                .getFirst()
                .listed()
                .getFirst();
        return used.kind() == Kind.WORKFLOW
                ? boundary(used)
                : Workflow.read(used.name(), text(used)).boundary();
    }

    private void derive(Edit.Derive derive) {
        plans.of(before, Proposal.NONE).step(derive.process()).ifPresent(step -> {
            throw WeirException.conflict(
                    "cannot record " + step + ": a step has that name (" + step.place() + "); choose another");
        });
        UUID id = Guids.next();
        Entry process = draft.define(
                Name.ofProcess(derive.process()),
                Kind.PROCESS,
                ContentWriter.store(upload, manifest(derive).bytes(), Content.Mode.FILE),
                List.of());
        Fingerprint key = new Fingerprint().add(process.content().digest()).add(derive.parameters());
        derive.inputs().forEach(input -> key.add(input.name(), stored(input).content()));
        List<Pin> outputs = new ArrayList<>();
        derive.outputs().forEach((name, content) -> {
            meddledWith.put(name, "record");
            outputs.add(draft.derive(name, content, id));
        });
        Content noLog = Content.of(new byte[0], Content.Mode.FILE);
        draft.record(new Run(
                id,
                new JobId(derive.process(), Map.of()),
                process,
                key.digest(),
                before.position(),
                draft.number(),
                Run.Outcome.RECORDED,
                "a program recorded it",
                derive.parameters(),
                List.copyOf(derive.inputs()),
                List.copyOf(derive.outputs().keySet()),
                outputs,
                new Execution(Host.name(), "", derive.started(), derive.duration(), 0, noLog, "")));
    }

    private static Manifest manifest(Edit.Derive derive) {
        Manifest manifest = new Manifest().add("recorded", derive.process());
        new TreeMap<>(derive.traits()).forEach(manifest::add);
        return manifest;
    }

    /** The stored workflows are always valid, and only a step or an explicit put writes a step's output. */
    private void checkAgainstPlan() {
        Map<Name, String> workflows = new HashMap<>();
        Set<Name> gone = new HashSet<>();
        for (Name name : draft.touched()) {
            if (name.isWorkflowFile()) {
                draft.find(name).ifPresentOrElse(file -> workflows.put(name, text(file)), () -> gone.add(name));
            }
        }
        if (workflows.isEmpty() && meddledWith.isEmpty()) {
            return;
        }
        Plan plan = plans.of(before, Proposal.ofWorkflows(workflows, gone));
        meddledWith.forEach((name, verb) -> plan.makers().covering(name).ifPresent(step -> {
            throw WeirException.conflict("cannot " + verb + " " + name + ": step " + step
                    + " makes it. Change the step (" + step.place() + ") or its inputs, then run `weir sync`");
        }));
    }

    private String text(Entry file) {
        return ContentReader.text(upload, file.content(), file.toString());
    }
}
