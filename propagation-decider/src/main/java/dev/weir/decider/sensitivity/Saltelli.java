package dev.weir.decider.sensitivity;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;

/**
 * Saltelli's first-order and Jansen's total estimator. Each base sample is a stretch of runs: a point A, an independent
 * point B, and for each group the point A with that group's coordinates taken from B.
 */
final class Saltelli {
    private static final double Z95 = Gaussian.quantile(0.975);

    private final InputSpace inputs;
    private final List<BitSet> groups;
    private final double[][] pairs;

    Saltelli(InputSpace inputs, int baseSamples, long seed) {
        this.inputs = inputs;
        this.groups = inputs.groups().stream().map(inputs::places).toList();
        this.pairs = Sequence.points(baseSamples, 2 * inputs.size(), seed);
    }

    static int stretch(InputSpace inputs) {
        return inputs.groups().size() + 2;
    }

    int runs() {
        return pairs.length * stretch(inputs);
    }

    /** The runs at an A or a B, which share no coordinate with each other. */
    IntStream unrelatedRuns() {
        return IntStream.range(0, runs()).filter(run -> run % stretch(inputs) < 2);
    }

    double[] unit(int run) {
        double[] pair = pairs[run / stretch(inputs)];
        int role = run % stretch(inputs);
        double[] unit = new double[inputs.size()];
        Arrays.setAll(
                unit, i -> role == 1 || (role > 1 && groups.get(role - 2).get(i)) ? pair[unit.length + i] : pair[i]);
        return unit;
    }

    /** The outputs must be centred. */
    Analysis.Estimated estimate(double[] outputs) {
        double[] a = role(outputs, 0);
        double[] b = role(outputs, 1);
        double[] squares = terms(i -> (a[i] * a[i] + b[i] * b[i]) / 2);
        List<Effect> effects = new ArrayList<>();
        for (Group group : inputs.groups()) {
            double[] mixed = role(outputs, 2 + effects.size());
            effects.add(new Effect(
                    group,
                    share(terms(i -> b[i] * (mixed[i] - a[i])), squares),
                    share(terms(i -> (mixed[i] - a[i]) * (mixed[i] - a[i]) / 2), squares)));
        }
        Estimate variance = Estimate.within(StatUtils.mean(squares), margin(squares));
        return new Analysis.Estimated(new Method.Sampling(pairs.length), new Indices(variance.asVariance(), effects));
    }

    /** A ratio of two means, with its interval by the delta method. */
    private Estimate share(double[] part, double[] whole) {
        double variance = StatUtils.mean(whole);
        double ratio = StatUtils.mean(part) / variance;
        double margin = margin(terms(i -> part[i] - ratio * whole[i])) / variance;
        // Where a few runs carry the variance, the terms' own spread can be 0 by luck, and the ratio anything.
        double floor = Math.min(3 * StatUtils.max(whole) / StatUtils.sum(whole), 1);
        return Estimate.within(Math.clamp(ratio, 0, 1), Math.max(margin, floor)).asShare();
    }

    /** As for independent samples, which overstates the error of a Sobol' sequence. */
    private static double margin(double[] terms) {
        return Z95 * Math.sqrt(StatUtils.variance(terms) / terms.length);
    }

    private double[] role(double[] outputs, int role) {
        return terms(i -> outputs[i * stretch(inputs) + role]);
    }

    private double[] terms(IntToDoubleFunction term) {
        return IntStream.range(0, pairs.length).mapToDouble(term).toArray();
    }
}
