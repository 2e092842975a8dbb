package dev.weir.rows.trace;

import dev.weir.rows.Absence;
import dev.weir.rows.Certainty;
import dev.weir.rows.RowSelector;
import java.util.Map;

/** One link in the explanation of a missing row. */
public sealed interface Finding<V> {
    /** A source has no such row. */
    record NoSourceRow<V>(V source, RowSelector selector) implements Finding<V> {}

    /**
     * What became of the row in a step. After {@link Absence.NotInInput}, later findings are about that input.
     *
     * @param selector what the step's output lacks
     * @param inputs the versions behind the input names that the absence uses
     */
    record InStep<V>(
            String step, V output, RowSelector selector, Map<String, V> inputs, Certainty certainty, Absence absence)
            implements Finding<V> {}
}
