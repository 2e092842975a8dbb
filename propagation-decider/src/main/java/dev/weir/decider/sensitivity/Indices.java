package dev.weir.decider.sensitivity;

import java.util.List;
import java.util.Optional;

/**
 * How a metric's variance is shared out. The first-order indices sum to 1 only if the model is additive.
 *
 * @param effects one for each lone input and each set of correlated ones, then one for each named group
 */
public record Indices(Estimate variance, List<Effect> effects) {
    public Indices {
        effects = List.copyOf(effects);
    }

    public Optional<Effect> effect(String name) {
        return effects.stream()
                .filter(effect -> effect.group().name().equals(name))
                .findFirst();
    }

    /** The widest margin of any index. */
    double margin() {
        return effects.stream()
                .mapToDouble(effect ->
                        Math.max(effect.firstOrder().margin(), effect.total().margin()))
                .max()
                .orElse(0);
    }

    /** The indices once an input or group is fixed at any one value. Refused unless it is shown to be additive. */
    public Mutation freeze(String name) {
        return Mutations.freeze(this, name);
    }

    /**
     * The indices of the sum of two models. Refused unless their inputs are disjoint and independent.
     *
     * @param correlations all that are stated, among the inputs of either model
     */
    public Mutation plus(Indices other, List<Correlation> correlations) {
        return Mutations.add(this, other, correlations);
    }
}
