package dev.weir.rows.trace;

import dev.weir.rows.Certainty;
import dev.weir.rows.Derivation;
import java.util.List;

/**
 * A passage through one step, between its output and one of its inputs. Upwards it leads from the output, and downwards
 * to it. If it leads to no rows and is not whole, the step does not connect the two.
 *
 * @param input the step's name for the input, as the derivations use it
 * @param note why the answer is no stronger, or empty
 * @param derivations upwards through SQL, one for each row of {@code from}; the hops of one step share them
 */
public record Hop<V>(
        String step,
        String input,
        Selection<V> from,
        Selection<V> to,
        Certainty certainty,
        String note,
        List<Derivation> derivations) {
    public Hop {
        derivations = List.copyOf(derivations);
    }
}
