package dev.weir.engine;

import dev.weir.content.PieceSource;
import dev.weir.engine.definition.Resources;
import dev.weir.engine.execution.Executor;
import dev.weir.engine.execution.Site;
import dev.weir.engine.execution.Task;
import dev.weir.engine.execution.TaskResult;
import dev.weir.metadata.MetadataServer;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.Lineage;
import dev.weir.objects.Name;
import dev.weir.objects.Run;
import dev.weir.objects.VersionId;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.JobReport;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Reproduction;
import dev.weir.osd.Upload;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs a result's recorded history again in scratch space. Each step reads what the replay has made, not the store. */
final class Replay {
    private final MetadataServer server;
    private final Site site;
    private final Progress progress;
    private final BiConsumer<Entry, PieceSource> same;
    private final Map<VersionId, Content> remade = new HashMap<>();
    private final List<Reproduction.Step> steps = new ArrayList<>();

    Replay(MetadataServer server, Site site, Progress progress, BiConsumer<Entry, PieceSource> same) {
        this.same = same;
        this.server = server;
        this.site = site;
        this.progress = progress;
    }

    Reproduction of(Entry result, int parallelism) {
        List<List<Run>> layers = layers(server.lineage(List.of(result), Lineage.Direction.UP, Integer.MAX_VALUE));
        if (layers.stream().flatMap(List::stream).allMatch(run -> run.outcome() == Run.Outcome.RECORDED)) {
            throw WeirException.invalid(result + " was not made by a step, so there is nothing to run again");
        }
        progress.queued(layers.stream().mapToInt(List::size).sum());
        Upload upload = server.targets().freshUpload();
        try (Executor executor = site.executor(upload)) {
            for (Iterator<List<Run>> next = layers.iterator(); next.hasNext() && !hasFailed(); ) {
                run(next.next(), new Batch(executor, parallelism), upload);
            }
        } finally {
            upload.discard();
        }
        return new Reproduction(
                result,
                !hasFailed() && result.content().equals(remade.getOrDefault(result.id(), result.content())),
                steps);
    }

    private boolean hasFailed() {
        return steps.stream().anyMatch(step -> step.outcome() == Reproduction.Outcome.FAILED);
    }

    /** The runs, in layers that each need only the layers before them. */
    private static List<List<Run>> layers(Lineage lineage) {
        Map<String, Integer> waiting = new HashMap<>();
        Map<String, List<String>> after = new HashMap<>();
        for (Lineage.Edge edge : lineage.edges()) {
            waiting.merge(edge.to(), 1, Integer::sum);
            after.computeIfAbsent(edge.from(), _ -> new ArrayList<>()).add(edge.to());
        }
        Map<String, Lineage.Node> nodes =
                lineage.nodes().stream().collect(Collectors.toMap(Lineage.Node::id, node -> node));
        List<List<Run>> layers = new ArrayList<>();
        for (List<String> ready = nodes.keySet().stream()
                        .filter(id -> !waiting.containsKey(id))
                        .toList();
                !ready.isEmpty(); ) {
            layers.add(ready.stream()
                    .flatMap(id ->
                            nodes.get(id) instanceof Lineage.RunNode node ? Stream.of(node.run()) : Stream.empty())
                    .sorted(Comparator.comparing(run -> run.job().toString()))
                    .toList());
            ready = ready.stream()
                    .flatMap(id -> after.getOrDefault(id, List.of()).stream())
                    .filter(id -> waiting.merge(id, -1, Integer::sum) == 0)
                    .toList();
        }
        return layers;
    }

    private void run(List<Run> layer, Batch batch, Upload upload) {
        for (Run run : layer) {
            if (run.outcome() == Run.Outcome.RECORDED) {
                add(run, Reproduction.Outcome.NOT_RUNNABLE, "a program recorded it; its stored outputs were used");
            } else {
                progress.started(run.job());
                batch.submit(taskOf(run), ended -> compare(run, ended, upload));
            }
        }
        batch.finish();
    }

    private Task taskOf(Run run) {
        return new PastRun(server, run)
                .task(file -> remade.getOrDefault(file.id(), file.content()), site.environment(), Resources.DEFAULT);
    }

    private void compare(Run run, TaskResult ended, Upload upload) {
        if (!ended.execution().succeeded()) {
            add(run, Reproduction.Outcome.FAILED, ended.failureWithLastLine(upload));
            return;
        }
        Set<Name> differing = new TreeSet<>(ended.outputs().keySet());
        for (Entry stored : run.outputs().stream()
                .flatMap(pin -> server.expand(pin).stream())
                .toList()) {
            Content again = ended.outputs().getOrDefault(stored.name(), Content.EMPTY_FOLDER);
            remade.put(stored.id(), again);
            if (again.equals(stored.content())) {
                differing.remove(stored.name());
                same.accept(stored, upload);
            } else {
                differing.add(stored.name());
            }
        }
        add(
                run,
                differing.isEmpty() ? Reproduction.Outcome.SAME : Reproduction.Outcome.DIFFERENT,
                differing.stream().limit(5).map(Name::toString).collect(Collectors.joining(", ")));
    }

    private void add(Run run, Reproduction.Outcome outcome, String detail) {
        steps.add(new Reproduction.Step(run, outcome, detail));
        progress.finished(new JobReport(
                run.job(),
                outcome == Reproduction.Outcome.FAILED ? JobReport.Action.FAILED : JobReport.Action.RAN,
                detail,
                List.of(),
                null));
    }
}
