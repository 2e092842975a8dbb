package dev.weir.rows.trace;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Visits each version that a trace reaches once, after every path to it has brought its rows. */
final class Frontier<V> {
    private final Function<V, Collection<V>> next;
    private final Set<V> seen = new HashSet<>();
    private final Deque<V> order = new ArrayDeque<>();

    private Frontier(Function<V, Collection<V>> next) {
        this.next = next;
    }

    /** @param hops is given either some rows or a whole version, never both */
    static <V> Trace<V> walk(
            Selection<V> start, Function<V, Collection<V>> next, Function<Selection<V>, List<Hop<V>>> hops) {
        Frontier<V> frontier = new Frontier<>(next);
        frontier.sort(start.version());
        Map<V, Selection<V>> reached = new HashMap<>(Map.of(start.version(), start));
        List<Hop<V>> made = new ArrayList<>();
        List<Selection<V>> ends = new ArrayList<>();
        for (V version : frontier.order) {
            Selection<V> here = reached.get(version);
            if (here == null || here.isEmpty()) {
                continue;
            }
            List<Hop<V>> onward = new ArrayList<>();
            if (!here.rows().isEmpty()) {
                onward.addAll(hops.apply(new Selection<>(version, here.rows(), false)));
            }
            if (here.whole()) {
                onward.addAll(hops.apply(new Selection<>(version, List.of(), true)));
            }
            if (onward.isEmpty()) {
                ends.add(here);
            }
            onward.forEach(hop -> reached.merge(hop.to().version(), hop.to(), Selection::with));
            made.addAll(onward);
        }
        return new Trace<>(start, made, ends);
    }

    private void sort(V version) {
        if (seen.add(version)) {
            List.copyOf(next.apply(version)).reversed().forEach(this::sort);
            order.addFirst(version);
        }
    }
}
