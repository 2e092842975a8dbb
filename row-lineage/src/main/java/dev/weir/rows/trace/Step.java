package dev.weir.rows.trace;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * A run, as it bears on one of its outputs.
 *
 * @param inputs by the names that the step knows them by, such as {@code data/sales.csv}
 */
public record Step<V>(String name, Map<String, V> inputs, V output, Method method) {
    public Step {
        inputs = Collections.unmodifiableMap(new TreeMap<>(inputs));
    }
}
