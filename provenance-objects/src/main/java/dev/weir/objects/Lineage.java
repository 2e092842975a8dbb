package dev.weir.objects;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Part of the provenance graph. Edges run the way that data flows: from inputs and a process to a run, from a run to its
 * outputs, and from code to its process.
 *
 * @param origins the versions that the walk started from
 */
public record Lineage(List<Entry> origins, List<Node> nodes, List<Edge> edges) {
    /** Which way to walk. */
    public enum Direction {
        /** To where it came from. */
        UP,
        /** To what it feeds. */
        DOWN,
        BOTH
    }

    /** A version or a run. */
    public sealed interface Node {
        String id();
    }

    public record VersionNode(Entry entry) implements Node {
        @Override
        public String id() {
            return entry.id().toString();
        }
    }

    public record RunNode(Run run) implements Node {
        @Override
        public String id() {
            return run.id().toString();
        }
    }

    /** Joins two nodes by their ids. */
    public record Edge(String from, String to) {}

    /** The same graph, with its versions under other names. */
    public Lineage renamed(UnaryOperator<Entry> names) {
        return new Lineage(
                origins.stream().map(names).toList(),
                nodes.stream()
                        .map(node -> node instanceof VersionNode version
                                ? new VersionNode(names.apply(version.entry))
                                : node)
                        .toList(),
                edges);
    }

    /** The versions among the nodes, the origins included. */
    public List<Entry> versions() {
        List<Entry> versions = new ArrayList<>();
        for (Node node : nodes) {
            if (node instanceof VersionNode version) {
                versions.add(version.entry());
            }
        }
        return versions;
    }
}
