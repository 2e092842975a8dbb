package dev.weir.metadata;

import dev.weir.objects.Entry;
import dev.weir.objects.Lineage;
import dev.weir.objects.Pin;
import dev.weir.objects.Run;
import dev.weir.objects.Version;
import dev.weir.objects.VersionId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** One breadth-first walk of the provenance links, which asks the targets for each layer's next step. */
final class LineageWalk {
    /** A version to go on from, with the number of runs that the walk may still cross. */
    private record Stop(Entry entry, int depth) {}

    private final MetadataServer server;
    private final UsedBy usedBy;
    private final Map<String, Lineage.Node> nodes = new LinkedHashMap<>();
    private final Map<String, Set<String>> edges = new LinkedHashMap<>();
    private final List<Stop> frontier = new ArrayList<>();
    /** The nodes met in the present direction. */
    private final Set<String> met = new HashSet<>();

    LineageWalk(MetadataServer server, UsedBy usedBy) {
        this.server = server;
        this.usedBy = usedBy;
    }

    Lineage from(List<Entry> origins, Lineage.Direction direction, int depth) {
        if (direction != Lineage.Direction.DOWN) {
            walk(origins, depth, usedBy::fetchMakers, this::up);
        }
        if (direction != Lineage.Direction.UP) {
            walk(origins, depth, usedBy::fetchUsers, this::down);
        }
        List<Lineage.Edge> joins = new ArrayList<>();
        edges.forEach((from, ends) -> ends.forEach(to -> joins.add(new Lineage.Edge(from, to))));
        return new Lineage(origins, List.copyOf(nodes.values()), joins);
    }

    private void walk(List<Entry> origins, int depth, Consumer<List<VersionId>> fetch, Consumer<Stop> step) {
        met.clear();
        origins.forEach(origin -> reach(origin, depth));
        while (!frontier.isEmpty()) {
            List<Stop> layer = List.copyOf(frontier);
            frontier.clear();
            fetch.accept(layer.stream().map(stop -> stop.entry().id()).toList());
            layer.forEach(step);
        }
    }

    private void up(Stop stop) {
        String id = stop.entry().id().toString();
        Version version = usedBy.version(stop.entry().id());
        for (Entry used : expand(version.used())) {
            join(reach(used, stop.depth()), id);
        }
        if (version.generatedBy() != null && stop.depth() > 0) {
            Run run = usedBy.run(version.generatedBy());
            String runId = run.id().toString();
            join(runId, id);
            if (meet(new Lineage.RunNode(run))) {
                for (Entry input : expand(run.inputs())) {
                    join(reach(input, stop.depth() - 1), runId);
                }
                join(reach(run.process(), stop.depth() - 1), runId);
            }
        }
    }

    private void down(Stop stop) {
        if (stop.depth() == 0) {
            return;
        }
        String id = stop.entry().id().toString();
        UsedBy.Found users = usedBy.of(stop.entry().id());
        for (Version version : users.versions()) {
            join(id, reach(version.entry(), stop.depth()));
        }
        for (Run run : users.runs()) {
            String runId = run.id().toString();
            if (run.outcome() != Run.Outcome.FAILED) {
                join(id, runId);
                if (meet(new Lineage.RunNode(run))) {
                    expand(run.outputs()).forEach(output -> join(runId, reach(output, stop.depth() - 1)));
                }
            }
        }
    }

    private List<Entry> expand(List<Pin> pins) {
        List<Entry> entries = new ArrayList<>();
        pins.forEach(pin -> entries.addAll(server.expand(pin)));
        return entries;
    }

    private String reach(Entry entry, int depth) {
        Lineage.Node node = new Lineage.VersionNode(entry);
        if (meet(node)) {
            frontier.add(new Stop(entry, depth));
        }
        return node.id();
    }

    private boolean meet(Lineage.Node node) {
        nodes.putIfAbsent(node.id(), node);
        return met.add(node.id());
    }

    private void join(String from, String to) {
        edges.computeIfAbsent(from, _ -> new LinkedHashSet<>()).add(to);
    }
}
