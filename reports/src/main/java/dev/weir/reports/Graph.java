package dev.weir.reports;

import static java.util.Objects.requireNonNull;

import dev.weir.objects.Entry;
import dev.weir.objects.Lineage;
import dev.weir.objects.Run;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** A lineage as a graph to print. */
public final class Graph {
    private final Lineage lineage;
    private final Map<String, Lineage.Node> nodes = new LinkedHashMap<>();
    private final Map<String, List<String>> before = new HashMap<>();
    private final Map<String, List<String>> after = new HashMap<>();

    public Graph(Lineage lineage) {
        this.lineage = lineage;
        lineage.nodes().forEach(node -> nodes.put(node.id(), node));
        for (Lineage.Edge edge : lineage.edges()) {
            before.computeIfAbsent(edge.to(), _ -> new ArrayList<>()).add(edge.from());
            after.computeIfAbsent(edge.from(), _ -> new ArrayList<>()).add(edge.to());
        }
    }

    public List<Entry> origins() {
        return lineage.origins();
    }

    public List<String> before(String id) {
        return before.getOrDefault(id, List.of());
    }

    public List<String> after(String id) {
        return after.getOrDefault(id, List.of());
    }

    public String label(String id) {
        if (nodes.get(id) instanceof Lineage.RunNode node) {
            Run run = node.run();
            StringJoiner label =
                    new StringJoiner(", ", run.job() + " (", ")").add(Words.of(run.outcome()) + " in #" + run.commit());
            run.parameters().forEach((name, value) -> label.add(name + "=" + value));
            return Words.inert(label.toString());
        }
        return ((Lineage.VersionNode) requireNonNull(nodes.get(id))).entry().toString();
    }

    public Fields fields() {
        return new Fields()
                .with("nodes", lineage.nodes(), Graph::fieldsOf)
                .with(
                        "edges",
                        lineage.edges(),
                        edge -> new Fields().with("from", edge.from()).with("to", edge.to()));
    }

    /** A run goes by its step's name and its process's version. */
    private static Fields fieldsOf(Lineage.Node node) {
        Fields fields = new Fields().with("id", node.id());
        if (node instanceof Lineage.RunNode ran) {
            Run run = ran.run();
            return fields.with("name", run.job().step())
                    .with("version", run.process().version())
                    .with("kind", "run")
                    .with("match", Views.of(run.job().match()))
                    .with("outcome", Words.of(run.outcome()))
                    .with("commit", run.commit())
                    .with("parameters", Views.of(run.parameters()));
        }
        return fields.and(Views.of(((Lineage.VersionNode) node).entry()));
    }

    public void printDot(Consumer<String> lines) {
        lines.accept("digraph lineage {\n  rankdir=LR;");
        print(
                lines,
                (id, name) -> name + " [shape=" + (isRun(id) ? "ellipse" : "box") + ", label=\""
                        + label(id).replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;") + "\"]",
                " -> ");
        lines.accept("}");
    }

    public void printMermaid(Consumer<String> lines) {
        Pattern markup = Pattern.compile("[^\\p{L}\\p{N} ._/@:,=()\\[\\]-]");
        lines.accept("flowchart LR");
        print(
                lines,
                (id, name) -> {
                    String text = markup.matcher(label(id))
                            .replaceAll(found -> "#" + found.group().codePointAt(0) + ";");
                    return name + (isRun(id) ? "([\"" + text + "\"])" : "[\"" + text + "\"]");
                },
                " --> ");
    }

    /** {@code declaration} is given a node's id and its short name in the drawing. */
    private void print(Consumer<String> lines, BinaryOperator<String> declaration, String arrow) {
        Map<String, String> names = new HashMap<>();
        for (String id : nodes.keySet()) {
            String name = "n" + names.size();
            names.put(id, name);
            lines.accept("  " + declaration.apply(id, name));
        }
        lineage.edges().forEach(edge -> lines.accept("  " + names.get(edge.from()) + arrow + names.get(edge.to())));
    }

    private boolean isRun(String id) {
        return nodes.get(id) instanceof Lineage.RunNode;
    }
}
