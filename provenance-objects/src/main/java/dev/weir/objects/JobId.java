package dev.weir.objects;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One thing that is kept up to date: a step, or one match of a {@code foreach} step.
 *
 * @param match the values of the pattern's variables, in its order; empty for a plain step
 */
public record JobId(String step, Map<String, String> match) {
    // Written out for the reason given in Content.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof JobId id && step.equals(id.step) && match.equals(id.match);
    }

    @Override
    public int hashCode() {
        return 31 * step.hashCode() + match.hashCode();
    }

    @Override
    public String toString() {
        return match.isEmpty() ? step : step + "[" + String.join(", ", match.values()) + "]";
    }
}
