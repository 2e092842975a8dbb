package dev.weir.rows.probe;

import dev.weir.tables.Source;
import java.util.Map;
import java.util.Optional;

/** Runs a step again, in scratch space. */
@FunctionalInterface
public interface Rerun {
    /**
     * The output that the step makes, or nothing if it fails.
     *
     * @param inputs every input by name, the tables with some of their rows left out
     */
    Optional<Source> run(Map<String, Source> inputs);
}
