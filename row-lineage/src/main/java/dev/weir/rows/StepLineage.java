package dev.weir.rows;

import dev.weir.tables.Row;
import java.util.List;
import java.util.Set;

/** Answers questions about the rows of one output of one run. Rows are named by {@linkplain Row#index index}. */
public interface StepLineage extends AutoCloseable {
    /** The input rows that made some output rows. */
    Origins up(Set<Integer> outputRows);

    /** The output rows that some rows of an input feed. */
    Link down(String input, Set<Integer> inputRows);

    /** Why no output row matches a selector. The caller has seen that none does. */
    List<Absence> missing(RowSelector selector);

    @Override
    default void close() {}
}
