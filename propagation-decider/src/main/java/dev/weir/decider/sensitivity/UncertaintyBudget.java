package dev.weir.decider.sensitivity;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;

/**
 * The root sum of squares with its covariance terms, as in the Guide to the Expression of Uncertainty in Measurement
 * (GUM). It is a first-order result: true where the model is nearly linear over the inputs' uncertainties.
 *
 * @param combined the metric's standard uncertainty
 * @param withoutCovariance what it would be if correlations were ignored
 * @param shares one for each lone input and each set of correlated ones
 */
public record UncertaintyBudget(double combined, double withoutCovariance, List<Line> lines, List<Share> shares) {
    /** An input's standard uncertainty, and the change in the metric for each unit of the input. */
    public record Line(String input, double uncertainty, double sensitivity) {
        /** Signed, and in the metric's unit. */
        double contribution() {
            return sensitivity * uncertainty;
        }
    }

    /** A part of the combined variance, and that as a local Sobol' index: 0 if there is no variance. */
    public record Share(Group group, double variance, double index) {}

    public UncertaintyBudget {
        lines = List.copyOf(lines);
        shares = List.copyOf(shares);
    }

    /** From the metric's partial derivatives, in the order of the inputs. */
    public static UncertaintyBudget of(InputSpace inputs, double[] sensitivities) {
        if (sensitivities.length != inputs.size()
                || !Arrays.stream(sensitivities).allMatch(Double::isFinite)) {
            throw new IllegalArgumentException("each of %s inputs needs a finite sensitivity, but got %s"
                    .formatted(inputs.size(), Arrays.toString(sensitivities)));
        }
        List<Line> lines = IntStream.range(0, inputs.size())
                .mapToObj(i -> line(inputs.list().get(i), sensitivities[i]))
                .toList();
        double[] contributions = lines.stream().mapToDouble(Line::contribution).toArray();
        double total = inputs.blocks().stream()
                .mapToDouble(block -> block.varianceOfSum(contributions))
                .sum();
        List<Share> shares = inputs.blocks().stream()
                .map(block -> share(block.group(), block.varianceOfSum(contributions), total))
                .toList();
        return new UncertaintyBudget(Math.sqrt(total), MathArrays.safeNorm(contributions), lines, shares);
    }

    private static Line line(UncertainInput input, double sensitivity) {
        return new Line(input.name(), input.distribution().sd(), sensitivity);
    }

    private static Share share(Group group, double variance, double total) {
        return new Share(group, variance, total == 0 ? 0 : variance / total);
    }
}
