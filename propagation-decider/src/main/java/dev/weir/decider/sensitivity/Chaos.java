package dev.weir.decider.sensitivity;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;

/**
 * Indices from a sparse polynomial chaos expansion, checked on runs that were held out.
 *
 * <p>Leave-one-out error flatters a sparse fit, because the run left out has already helped to choose the terms. So
 * each fold of the runs is predicted by a search of its own that never saw it. Every run then serves both the check
 * and the final fit, and the folds' disagreement gives the intervals.
 */
final class Chaos {
    private static final int FOLDS = 5;
    private static final double T95 = new TDistribution(null, FOLDS - 1).inverseCumulativeProbability(0.975);

    private final InputSpace inputs;
    private final double[][] units;
    private final double[] outputs;
    private final Expansion whole;
    private final List<Expansion> folds = new ArrayList<>();
    private final double heldOutError;

    Chaos(InputSpace inputs, double[][] units, double[] outputs) {
        this.inputs = inputs;
        this.units = units;
        this.outputs = outputs;
        this.whole = fit(_ -> true);
        double squaredError = 0;
        for (int fold = 0; fold < FOLDS; fold++) {
            IntPredicate heldOut = inFold(fold);
            Expansion expansion = fit(heldOut.negate());
            squaredError += expansion.squaredError(basis(heldOut), outputs(heldOut));
            folds.add(expansion);
        }
        double variance = StatUtils.populationVariance(outputs);
        this.heldOutError = variance == 0 ? 1 : squaredError / outputs.length / variance;
    }

    double heldOutError() {
        return heldOutError;
    }

    Analysis.Estimated estimate() {
        List<Effect> effects = new ArrayList<>();
        for (Group group : inputs.groups()) {
            BitSet places = inputs.places(group);
            effects.add(new Effect(
                    group,
                    jackknife(fit -> fit.firstOrder(places), 1).asShare(),
                    jackknife(fit -> fit.total(places), 1).asShare()));
        }
        Estimate variance = jackknife(Expansion::variance, whole.variance()).asVariance();
        return new Analysis.Estimated(
                new Method.Chaos(whole.coefficients().size(), heldOutError), new Indices(variance, effects));
    }

    /** The variance that the expansion misses could be any input's, so it widens every interval in full. */
    private Estimate jackknife(ToDoubleFunction<Expansion> statistic, double scale) {
        double[] values = folds.stream().mapToDouble(statistic).toArray();
        double error = Math.sqrt((FOLDS - 1) * StatUtils.populationVariance(values));
        return Estimate.within(statistic.applyAsDouble(whole), T95 * error + heldOutError * scale);
    }

    /** A stretch of a Sobol' sequence is spread evenly, as is what remains without it. */
    private IntPredicate inFold(int fold) {
        return run -> run * FOLDS / outputs.length == fold;
    }

    private Expansion fit(IntPredicate runs) {
        return Pursuit.fit(basis(runs), outputs(runs));
    }

    private Basis basis(IntPredicate runs) {
        return new Basis(
                inputs.polynomials(), select(runs).mapToObj(run -> units[run]).toArray(double[][]::new));
    }

    private double[] outputs(IntPredicate runs) {
        return select(runs).mapToDouble(run -> outputs[run]).toArray();
    }

    private IntStream select(IntPredicate runs) {
        return IntStream.range(0, outputs.length).filter(runs);
    }
}
