package dev.weir.decider.sensitivity;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The two model mutations of Lawabni et al., each with the condition under which its formula is true. */
final class Mutations {
    /** The most that an input's interactions may be, as a share of the variance left, for it to count as additive. */
    private static final double NEGLIGIBLE = 0.01;

    private Mutations() {}

    static Mutation freeze(Indices indices, String name) {
        Effect frozen = indices.effect(name).orElse(null);
        if (frozen == null) {
            return new Mutation.Refused(whyNoIndex(indices, name));
        }
        Estimate left = Estimate.ONE.minus(frozen.firstOrder());
        Estimate interactions = frozen.total().minus(frozen.firstOrder());
        if (left.low() < NEGLIGIBLE * NEGLIGIBLE) {
            return new Mutation.Refused("Freezing " + name + " may leave no variance to share out.");
        }
        if (interactions.high() > NEGLIGIBLE * left.value()) {
            return new Mutation.Refused(whyNotAdditive(frozen, interactions));
        }
        List<Effect> effects = indices.effects().stream()
                .map(effect -> without(effect, frozen, left))
                .toList();
        return new Mutation.Applied(new Indices(indices.variance().times(left), effects));
    }

    static Mutation add(Indices one, Indices other, List<Correlation> correlations) {
        List<String> ours = inputs(one);
        List<String> theirs = inputs(other);
        List<String> shared = ours.stream().filter(theirs::contains).toList();
        if (!shared.isEmpty()) {
            return refuseSum("both use " + String.join(", ", shared));
        }
        Optional<Correlation> link = correlations.stream()
                .filter(pair -> pair.coefficient() != 0)
                .filter(pair -> (ours.contains(pair.first()) && theirs.contains(pair.second()))
                        || (ours.contains(pair.second()) && theirs.contains(pair.first())))
                .findFirst();
        if (link.isPresent()) {
            return refuseSum("their inputs are correlated, with " + link.get().inWords());
        }
        Estimate variance = one.variance().plus(other.variance());
        List<Effect> effects = Stream.concat(weighted(one, variance), weighted(other, variance))
                .toList();
        return new Mutation.Applied(new Indices(variance, effects));
    }

    private static Effect without(Effect effect, Effect frozen, Estimate left) {
        Group group = effect.group();
        if (frozen.group().inputs().containsAll(group.inputs())) {
            return new Effect(group, Estimate.ZERO, Estimate.ZERO);
        }
        Estimate lost = group.inputs().containsAll(frozen.group().inputs()) ? frozen.firstOrder() : Estimate.ZERO;
        return new Effect(
                group,
                effect.firstOrder().minus(lost).shareOf(left),
                effect.total().minus(lost).shareOf(left));
    }

    private static Stream<Effect> weighted(Indices part, Estimate variance) {
        Estimate weight = part.variance().shareOf(variance);
        return part.effects().stream()
                .map(effect -> new Effect(
                        effect.group(),
                        effect.firstOrder().times(weight),
                        effect.total().times(weight)));
    }

    private static String whyNoIndex(Indices indices, String name) {
        return indices.effects().stream()
                .map(Effect::group)
                .filter(group -> group.inputs().contains(name))
                .findFirst()
                .map(group -> "%s is correlated with other inputs, so it can be frozen only with them, as %s."
                        .formatted(name, group.name()))
                .orElse("No input or group is named " + name + ".");
    }

    private static String whyNotAdditive(Effect frozen, Estimate interactions) {
        return String.format(
                Locale.ROOT,
                "%s %s (first-order index %.3f, total %.3f, within %.3f), so the other indices may depend on the"
                        + " value at which it is frozen. Fix that value and run the analysis again.",
                frozen.group().name(),
                interactions.low() > 0 ? "interacts with other inputs" : "is not shown to be additive",
                frozen.firstOrder().value(),
                frozen.total().value(),
                interactions.margin());
    }

    private static Mutation refuseSum(String cause) {
        return new Mutation.Refused(
                "The two models' variances do not add, since " + cause + ". Analyse their sum as one model.");
    }

    private static List<String> inputs(Indices indices) {
        return indices.effects().stream()
                .flatMap(effect -> effect.group().inputs().stream())
                .distinct()
                .toList();
    }
}
