package dev.weir.engine;

import dev.weir.content.ContentReader;
import dev.weir.engine.definition.Resources;
import dev.weir.engine.definition.Step;
import dev.weir.engine.definition.Workflow;
import dev.weir.engine.execution.Task;
import dev.weir.metadata.MetadataServer;
import dev.weir.metadata.Snapshot;
import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.Entry;
import dev.weir.objects.Guids;
import dev.weir.objects.Kind;
import dev.weir.objects.Name;
import dev.weir.objects.Pin;
import dev.weir.objects.Procedure;
import dev.weir.objects.Run;
import dev.weir.objects.Version;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.NamePattern;
import dev.weir.objects.propagation.RowKey;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A run of a step, with all that the store remembers of how it was made. */
public final class PastRun {
    private final MetadataServer server;
    private final Run run;

    PastRun(MetadataServer server, Run run) {
        this.server = server;
        this.run = run;
    }

    Run run() {
        return run;
    }

    /** The project as the run's wave saw it. */
    public Snapshot snapshot() {
        return server.at(run.wave());
    }

    /** Its step, as it was defined then. */
    public Step step() {
        return workflowFile()
                .flatMap(this::stepIn)
                .orElseThrow(() -> WeirException.invalid(run.job() + " was not a step, so Weir cannot run it again"));
    }

    private Optional<Entry> workflowFile() {
        return run.outcome() == Run.Outcome.RECORDED
                ? Optional.empty()
                : snapshot().workflowFiles().stream()
                        .filter(file -> stepIn(file).isPresent())
                        .findFirst();
    }

    private Optional<Step> stepIn(Entry file) {
        return Workflow.read(file.name(), text(file)).steps().stream()
                .filter(step -> step.name().equals(run.job().step()))
                .findFirst();
    }

    /**
     * How its rows map. That is no part of the process version, so that stating or correcting it reruns nothing: the
     * word that counts is that of the newest workflow file under which the step had the run's command and code.
     */
    public List<RowKey> rowKeys() {
        Entry file = workflowFile().orElse(null);
        if (file == null) {
            return List.of();
        }
        Step then = stepIn(file).orElseThrow();
        Step described = server.targets().versions(file.id().object(), file.version() + 1, Integer.MAX_VALUE).stream()
                .sorted(Comparator.comparingLong(Version::commit).reversed())
                .filter(later ->
                        server.targets().contains(later.entry().content().digest()))
                .filter(later ->
                        later.entry().name().equals(file.name()) && hasItsCode(then, server.at(later.commit())))
                .map(later -> stepIn(later.entry()).filter(then::runsAs))
                .flatMap(Optional::stream)
                .findFirst()
                .orElse(then);
        List<RowKey> keys = new ArrayList<>();
        for (Entry input : files(run.inputs())) {
            described.rows().stream()
                    .filter(rows -> rows.input().covers(input.name()))
                    .findFirst()
                    .ifPresent(rows -> keys.add(
                            new RowKey(input.name(), rows.inputColumns(), rows.outputColumns(), rows.grouped())));
        }
        return List.copyOf(keys);
    }

    private boolean hasItsCode(Step step, Snapshot later) {
        return step.code().stream()
                .allMatch(code -> contents(later.within(code.base()))
                        .equals(contents(snapshot().within(code.base()))));
    }

    private static Map<Name, Content> contents(List<Entry> files) {
        return files.stream().collect(Collectors.toMap(Entry::name, Entry::content));
    }

    private List<Entry> files(List<Pin> pins) {
        return pins.stream()
                .flatMap(pin -> server.expand(pin).stream())
                .distinct()
                .toList();
    }

    /** The key that it would have had on other contents of its inputs. */
    Digest keyOn(Function<Entry, Content> contents, List<NamePattern> outputs) {
        List<Bundle> inputs = run.inputs().stream()
                .map(pin -> new Bundle(
                        pin.name(),
                        server.expand(pin).stream()
                                .map(file -> new Artifact(file.name(), file.kind(), contents.apply(file)))
                                .toList()))
                .toList();
        return Job.key(run.process().content(), run.parameters(), run.job(), inputs, outputs);
    }

    boolean reads(Name file) {
        return files(run.inputs()).stream().anyMatch(input -> input.name().equals(file));
    }

    /** The task that runs it again, on the given contents of its inputs and code. */
    Task task(Function<Entry, Content> contents, Map<String, String> environment, Resources resources) {
        Procedure recorded = Procedure.parse(text(run.process()));
        Map<Name, Content> files = new TreeMap<>();
        for (Pin pin : Stream.concat(code().stream(), run.inputs().stream()).toList()) {
            List<Entry> entries = server.expand(pin);
            if (entries.isEmpty()) {
                files.put(pin.name(), Content.EMPTY_FOLDER);
            }
            entries.forEach(entry -> files.put(entry.name(), contents.apply(entry)));
        }
        Map<String, String> variables = new HashMap<>(recorded.variables());
        variables.putAll(run.parameters());
        variables.putAll(run.job().match());
        Map<String, String> secrets = new HashMap<>(environment);
        secrets.keySet().retainAll(recorded.secrets());
        List<NamePattern> outputs = run.outputs().stream()
                .map(pin -> NamePattern.literal(pin.name(), isFolder(pin)))
                .toList();
        Task task = new Task(
                Guids.next(),
                recorded.command(),
                Name.of(recorded.directory()),
                variables,
                secrets,
                files,
                outputs,
                resources);
        return recorded.language() == Procedure.Language.SQL ? SqlTask.of(task) : task;
    }

    private List<Pin> code() {
        Version process = server.targets().version(run.process().id());
        // A declared successor stands between a process and its code.
        while (!process.used().isEmpty()
                && process.used().getFirst() instanceof Entry used
                && used.kind() == Kind.PROCESS) {
            process = server.targets().version(used.id());
        }
        return process.used();
    }

    private static boolean isFolder(Pin output) {
        return !(output instanceof Entry file) || file.content().mode() == Content.Mode.EMPTY_FOLDER;
    }

    private String text(Entry file) {
        return ContentReader.text(server.targets(), file.content(), file.toString());
    }
}
