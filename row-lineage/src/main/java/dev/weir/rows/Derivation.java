package dev.weir.rows;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Exactly how an output row was made. Nothing tells identical output rows apart, so they share one answer.
 *
 * @param copies a polynomial for each time that the row occurs in the output
 * @param cells for each output column that is a plain copy, the cells that it was copied from
 */
public record Derivation(int row, List<Polynomial> copies, Map<String, List<InputCell>> cells) {
    public Derivation {
        copies = List.copyOf(copies);
        cells = Collections.unmodifiableMap(new LinkedHashMap<>(cells));
    }

    public Polynomial polynomial() {
        return Polynomial.sum(copies);
    }
}
