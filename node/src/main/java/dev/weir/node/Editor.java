package dev.weir.node;

import dev.weir.objects.Guids;
import dev.weir.client.Edit;
import dev.weir.client.Receipt;
import dev.weir.content.ContentReader;
import dev.weir.content.ContentWriter;
import dev.weir.engine.Plans;
import dev.weir.engine.definition.Plan;
import dev.weir.engine.definition.Workflow;
import dev.weir.engine.execution.Host;
import dev.weir.metadata.MetadataServer;
import dev.weir.metadata.Snapshot;
import dev.weir.objects.Change;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.Execution;
import dev.weir.objects.Fingerprint;
import dev.weir.objects.JobId;
import dev.weir.objects.Kind;
import dev.weir.objects.Name;
import dev.weir.objects.Pin;
import dev.weir.objects.Run;
import dev.weir.objects.Value;
import dev.weir.objects.Version;
import dev.weir.objects.VersionId;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.Proposal;
import dev.weir.osd.Upload;
import dev.weir.versioning.Draft;
import dev.weir.versioning.Manifest;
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

/** Turns a client's edits into one draft, and refuses those that would leave the project in a state that misleads. */
final class Editor {
    private final MetadataServer server;
    private final Plans plans;
    private final Upload upload;
    private final Draft draft;
    private final Snapshot before;
    private final List<Entry> entries = new ArrayList<>();
    /** Outputs that were removed, moved or overwritten, with the verb for a refusal. */
    private final Map<Name, String> meddledWith = new LinkedHashMap<>();

    Editor(MetadataServer server, Plans plans, Upload upload, Draft draft) {
        this.server = server;
        this.plans = plans;
        this.upload = upload;
        this.draft = draft;
        this.before = server.at(draft.number() - 1);
    }

    /** Content must be durable before a draft starts, and a recorded process's manifest is content. */
    static void storeManifests(List<Edit> edits, Upload upload) {
        for (Edit edit : edits) {
            if (edit instanceof Edit.Derive derive) {
                ContentWriter.store(upload, manifest(derive).bytes(), Content.Mode.FILE);
            }
        }
    }

    Receipt apply(List<Edit> edits) {
        edits.forEach(this::apply);
        List<Entry> added = new ArrayList<>();
        List<Entry> removed = new ArrayList<>();
        for (Change change : draft.changes()) {
            if (change instanceof Version version) {
                added.add(version.entry());
            } else if (change instanceof Change.Removed removal) {
                removed.add(removal.entry());
            } else if (change instanceof Change.Moved move) {
                removed.add(move.from());
            }
        }
        Receipt receipt =
                new Receipt(draft.changes().isEmpty() ? before.position() : draft.number(), entries, added, removed);
        checkAgainstPlan(receipt.names());
        return receipt;
    }

    private void apply(Edit edit) {
        if (edit instanceof Edit.Put put) {
            put(put);
        } else if (edit instanceof Edit.Expect expect) {
            if (!Objects.equals(draft.find(expect.name()).map(Entry::id).orElse(null), expect.version())) {
                throw WeirException.conflict(expect.name() + " was changed by someone else just now; try again");
            }
        } else if (edit instanceof Edit.Adopt adopt) {
            entries.add(draft.adopt(adopt.name(), existing(adopt.name()).get(0).content(), "kept as a source"));
        } else if (edit instanceof Edit.Remove remove) {
            noteOutputs(existing(remove.name()), "remove");
            draft.remove(remove.name());
            draft.untrack(remove.name());
        } else if (edit instanceof Edit.Prune prune) {
            draft.within(prune.folder()).stream()
                    .filter(entry ->
                            entry.kind() == Kind.SOURCE && !prune.kept().contains(entry.name()))
                    .forEach(entry -> draft.remove(entry.name()));
        } else if (edit instanceof Edit.Move move) {
            noteOutputs(existing(move.from()), "move");
            List<Entry> moved = draft.move(move.from(), move.to());
            moved.forEach(entry -> meddledWith.put(entry.name(), "move a file to"));
            entries.addAll(moved);
        } else if (edit instanceof Edit.Revert revert) {
            meddledWith.put(revert.earlier().name(), "revert");
            entries.add(draft.revert(revert.earlier()));
        } else if (edit instanceof Edit.Track track) {
            draft.track(track.folder());
        } else if (edit instanceof Edit.Tag tag) {
            draft.tag(tag.tag(), server.commits().header(tag.commit()).number());
        } else if (edit instanceof Edit.Untag untag) {
            draft.untag(untag.tag());
        } else if (edit instanceof Edit.Annotate annotate) {
            VersionId version = server.targets().version(annotate.version()).id();
            draft.annotate(version, annotate.key(), annotate.value(), annotate.inherited());
        } else if (edit instanceof Edit.Supersede supersede) {
            supersede(existing(supersede.old().name(), true).get(0), supersede.successor());
        } else {
            derive((Edit.Derive) edit);
        }
    }

    private void put(Edit.Put put) {
        Entry entry = draft.put(put.name(), put.content());
        entries.add(entry);
        if (!put.attributes().values().isEmpty()) {
            Map<String, Value> had = server.targets().attributes(entry.id()).values();
            put.attributes().values().forEach((key, value) -> {
                if (!value.equals(had.get(key))) {
                    draft.annotate(entry.id(), key, value, true);
                }
            });
        }
    }

    private List<Entry> existing(Name name) {
        return existing(name, false);
    }

    private List<Entry> existing(Name name, boolean anyKind) {
        List<Entry> found = draft.within(anyKind ? name : name.requireData());
        if (found.isEmpty()) {
            throw new Names(server, before).notFound(List.of(new Reference(name, 0)));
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
        entries.add(draft.supersede(old, successor));
    }

    /** A workflow version links to its file, or to the successor that does. */
    private Set<String> boundary(Entry workflow) {
        Entry used =
                server.targets().version(workflow.id()).used().get(0).listed().get(0);
        return used.kind() == Kind.WORKFLOW
                ? boundary(used)
                : Workflow.read(used.name(), text(used)).boundary();
    }

    private void derive(Edit.Derive derive) {
        UUID id = Guids.next();
        Entry process = draft.define(
                Name.ofProcess(derive.process()), Kind.PROCESS, manifest(derive).content(), List.of());
        Fingerprint key = new Fingerprint().add(process.content().digest()).add(derive.parameters());
        derive.inputs().forEach(input -> key.add(input.name(), input.content()));
        List<Pin> outputs = new ArrayList<>();
        derive.outputs().forEach((name, content) -> {
            meddledWith.put(name, "record");
            Entry output = draft.derive(name, content, id);
            outputs.add(output);
            entries.add(output);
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
    private void checkAgainstPlan(List<Name> touched) {
        Map<Name, String> workflows = new HashMap<>();
        Set<Name> gone = new HashSet<>();
        for (Name name : touched) {
            if (name.isWorkflowFile()) {
                draft.find(name).ifPresentOrElse(file -> workflows.put(name, text(file)), () -> gone.add(name));
            }
        }
        if (workflows.isEmpty() && meddledWith.isEmpty()) {
            return;
        }
        Plan plan = plans.of(before, new Proposal(Map.of(), gone, workflows));
        meddledWith.forEach((name, verb) -> plan.makers().covering(name).ifPresent(step -> {
            throw WeirException.conflict("cannot " + verb + " " + name + ": step " + step
                    + " makes it. Change the step (" + step.place() + ") or its inputs, then run `weir sync`");
        }));
    }

    private String text(Entry file) {
        return ContentReader.text(upload, file.content(), file.toString());
    }
}
