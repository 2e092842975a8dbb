package dev.weir.cli.output;

import dev.weir.objects.Entry;
import dev.weir.objects.Lineage;
import dev.weir.reports.Graph;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Draws a lineage as text. A node that is met again is named, and not drawn out a second time. */
public record Tree(Graph graph, Console console) {
    private record Branch(String id, String indent, boolean last) {}

    public void print(Lineage.Direction direction) {
        if (direction != Lineage.Direction.DOWN) {
            print(graph::before, " comes from", " comes from no run.");
        }
        if (direction != Lineage.Direction.UP) {
            print(graph::after, " feeds", " feeds nothing.");
        }
    }

    private void print(Function<String, List<String>> next, String some, String none) {
        Set<String> drawn = new HashSet<>();
        for (Entry origin : graph.origins()) {
            List<String> first = next.apply(origin.id().toString());
            console.line(console.paint(Tone.STRONG, origin.toString()) + (first.isEmpty() ? none : some));
            Deque<Branch> pending = new ArrayDeque<>();
            push(first, "", pending);
            while (!pending.isEmpty()) {
                Branch branch = pending.pop();
                List<String> children = next.apply(branch.id);
                boolean again = !drawn.add(branch.id) && !children.isEmpty();
                console.line(branch.indent
                        + (branch.last ? "└─ " : "├─ ")
                        + graph.label(branch.id)
                        + (again ? " (see above)" : ""));
                push(again ? List.of() : children, branch.indent + (branch.last ? "   " : "│  "), pending);
            }
        }
    }

    private static void push(List<String> ids, String indent, Deque<Branch> pending) {
        for (int i = ids.size() - 1; i >= 0; i--) {
            pending.push(new Branch(ids.get(i), indent, i == ids.size() - 1));
        }
    }
}
