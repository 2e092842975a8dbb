package dev.weir.objects.propagation;

import dev.weir.objects.WeirException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A request for trial runs of the steps under {@code decide}. Trials run in scratch space and publish no version. Those
 * that have run before count towards the budget, and are not repeated.
 *
 * @param step only the block that has this step; null for every block
 * @param budget the most runs for each block
 * @param parallelism as a {@link Request} has it
 * @param frozen factors whose indices are also wanted as if each were fixed
 * @param summed metrics whose sum's indices are also wanted
 */
public record Study(@Nullable String step, int budget, int parallelism, List<String> frozen, List<String> summed) {
    public static final int MAX_BUDGET = 1_000_000;

    public Study {
        if (budget < 0 || budget > MAX_BUDGET || parallelism < 0) {
            throw WeirException.invalid(
                    "a study needs a budget of 0 to " + MAX_BUDGET + " runs, and no fewer than 0 processors");
        }
    }

    public static Study of(int budget) {
        return new Study(null, budget, 0, List.of(), List.of());
    }
}
