package dev.weir.decider.sensitivity;

import dev.weir.decider.sensitivity.Analysis.Inconclusive;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * The runs for an {@link UncertaintyBudget}: one with every input at its mean, then each input in turn one standard
 * uncertainty below and above. Steps that wide, unlike tiny ones, survive a metric that is printed to a few digits.
 */
public record LocalDesign(InputSpace inputs) {
    /** A step stops at this quantile, since a skewed input can have less than one deviation of room on a side. */
    private static final double TAIL = 0.01;

    public int runs() {
        return 1 + 2 * inputs.size();
    }

    /** The inputs' values for a run, counted from 0. */
    public double[] point(int run) {
        double[] point = inputs.list().stream()
                .mapToDouble(input -> input.distribution().mean())
                .toArray();
        if (Objects.checkIndex(run, runs()) > 0) {
            int moved = (run - 1) / 2;
            point[moved] += run % 2 == 1 ? -step(moved) : step(moved);
        }
        return point;
    }

    /**
     * Works out one metric's budget by central differences.
     *
     * @param failed the runs that gave no result, whose outputs are ignored
     */
    public LocalAnalysis analyse(double[] outputs, Set<Integer> failed) {
        Outputs results = new Outputs(outputs, runs(), run -> inputs.inWords(point(run)));
        Optional<Inconclusive> unusable = results.gap(failed).or(results::constancy);
        if (unusable.isPresent()) {
            return unusable.get();
        }
        double[] sensitivities = new double[inputs.size()];
        Arrays.setAll(sensitivities, i -> (outputs[2 * i + 2] - outputs[2 * i + 1]) / (2 * step(i)));
        return new LocalAnalysis.Budgeted(outputs[0], UncertaintyBudget.of(inputs, sensitivities));
    }

    private double step(int input) {
        Distribution distribution = inputs.list().get(input).distribution();
        return Math.min(distribution.sd(), distribution.mean() - distribution.quantile(TAIL));
    }
}
