package dev.weir.rows.trace;

import dev.weir.rows.Certainty;
import java.util.Comparator;
import java.util.List;

/**
 * Where some rows came from, or what they feed.
 *
 * @param hops each after all those that lead to its start
 * @param ends what was reached of the sources or, downwards, of the versions that no step uses
 */
public record Trace<V>(Selection<V> start, List<Hop<V>> hops, List<Selection<V>> ends) {
    public Trace {
        hops = List.copyOf(hops);
        ends = List.copyOf(ends);
    }

    /** That of its weakest hop. */
    public Certainty certainty() {
        return hops.stream().map(Hop::certainty).max(Comparator.naturalOrder()).orElse(Certainty.EXACT);
    }
}
