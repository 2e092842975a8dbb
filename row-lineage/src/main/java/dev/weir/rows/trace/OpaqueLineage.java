package dev.weir.rows.trace;

import dev.weir.rows.Absence;
import dev.weir.rows.Link;
import dev.weir.rows.Origins;
import dev.weir.rows.RowSelector;
import dev.weir.rows.StepLineage;
import java.util.List;
import java.util.Set;

/** The lineage of a step whose rows cannot be followed. */
record OpaqueLineage(Set<String> inputs, String reason) implements StepLineage {
    @Override
    public Origins up(Set<Integer> outputRows) {
        return Origins.whole(inputs, reason);
    }

    @Override
    public Link down(String input, Set<Integer> inputRows) {
        return Link.whole(reason);
    }

    @Override
    public List<Absence> missing(RowSelector selector) {
        return List.of(new Absence.Unknown(reason));
    }
}
