package dev.weir.benchmarks.decider;

import dev.weir.decider.deferral.Change;
import dev.weir.decider.deferral.Move;
import dev.weir.decider.deferral.StatedUncertainty;
import dev.weir.decider.screening.Range;
import dev.weir.decider.screening.Screening;
import dev.weir.decider.screening.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.math3.random.RandomDataGenerator;
import org.apache.commons.math3.random.RandomGenerator;

/** A formula whose inputs wander, one to three at a time, around a nominal point in the middle 60% of their ranges. */
final class ScalarSimulation implements Simulation {
    private final Formula formula;
    private final RandomGenerator random;
    private final double[] u;
    private final double[] nominal;
    private final double[] variances;
    private final double tolerance;
    private final List<double[]> inputs = new ArrayList<>();
    private final double[] metrics = new double[UPDATES + 1];
    private final BitSet grossErrors = new BitSet();
    private final BitSet held = new BitSet();

    /**
     * @param cliff the height in tolerances of a step, 1 to 3 u above the first input's nominal value, that the
     *     decider is not told of
     * @param noise the standard deviation of the metric from run to run, in tolerances
     */
    ScalarSimulation(Formula formula, double cliff, double noise, RandomGenerator random) {
        this.formula = formula;
        this.random = random;
        u = formula.ranges().stream().mapToDouble(range -> 0.02 * range.width()).toArray();
        nominal = formula.ranges().stream()
                .mapToDouble(range -> range.low() + (0.2 + 0.6 * random.nextDouble()) * range.width())
                .toArray();
        variances = IntStream.range(0, u.length).mapToDouble(this::variance).toArray();
        tolerance = 0.5 * Math.sqrt(Arrays.stream(variances).sum());
        double edge = nominal[0] + (1 + 2 * random.nextDouble()) * u[0];

        generate();
        for (int version = 0; version <= UPDATES; version++) {
            double[] x = inputs.get(version);
            metrics[version] = formula.function().applyAsDouble(x)
                    + tolerance * ((x[0] > edge ? cliff : 0) + noise * random.nextGaussian());
        }
    }

    /** What one input adds to the metric's variance at the nominal point. */
    private double variance(int input) {
        double step = 1e-4;
        double[] moved = nominal.clone();
        moved[input] += step * u[input];
        double effect =
                formula.function().applyAsDouble(moved) - formula.function().applyAsDouble(nominal);
        return Math.pow(effect / step, 2);
    }

    private void generate() {
        double[] sound = nominal;
        double[] accepted = nominal;
        inputs.add(nominal);
        for (int version = 1; version <= UPDATES; version++) {
            double[] x;
            if (random.nextDouble() < GROSS_ERROR_RATE) {
                GrossError error = GrossError.draw(random);
                int input = random.nextInt(u.length);
                x = sound.clone();
                // An inflated uncertainty leaves the value as it is, so it passes here and changes no metric.
                x[input] = error.spoil(x[input]);
                grossErrors.set(version);
            } else {
                sound = edit(sound);
                x = sound;
            }
            inputs.add(x);
            if (screeningHolds(accepted, x)) {
                held.set(version);
            } else {
                accepted = x;
            }
        }
    }

    private double[] edit(double[] before) {
        double[] x = before.clone();
        for (int i : new RandomDataGenerator(random).nextPermutation(x.length, 1 + random.nextInt(3))) {
            double moved;
            do {
                int sign = Simulation.revertingSign(random, (x[i] - nominal[i]) / u[i]);
                moved = x[i] + sign * Simulation.editSize(random) * u[i];
            } while (!formula.ranges().get(i).contains(moved));
            x[i] = moved;
        }
        return x;
    }

    private boolean screeningHolds(double[] accepted, double[] x) {
        return IntStream.range(0, x.length).anyMatch(i -> {
            Formula.Range range = formula.ranges().get(i);
            return Screening.scalar(name(i), accepted[i], x[i], u[i], new Range(range.low(), range.high()))
                    instanceof Verdict.Hold;
        });
    }

    private static String name(int input) {
        return "x" + input;
    }

    @Override
    public int versions() {
        return inputs.size();
    }

    @Override
    public double metric(int version) {
        return metrics[version];
    }

    @Override
    public double tolerance() {
        return tolerance;
    }

    @Override
    public boolean isHeld(int version) {
        return held.get(version);
    }

    @Override
    public boolean isGrossError(int version) {
        return grossErrors.get(version);
    }

    @Override
    public Map<String, StatedUncertainty> uncertainties() {
        Map<String, StatedUncertainty> stated = new HashMap<>();
        for (int i = 0; i < u.length; i++) {
            stated.put(name(i), StatedUncertainty.of(u[i]));
        }
        return stated;
    }

    @Override
    public Change change(int anchor, int version) {
        Map<String, Move> moves = new HashMap<>();
        changed(anchor, version)
                .forEach(i -> moves.put(name(i), new Move.Scalar(inputs.get(anchor)[i], inputs.get(version)[i])));
        return new Change.Captured(moves);
    }

    @Override
    public double relativeChange(int anchor, int version) {
        return changed(anchor, version)
                .mapToDouble(i -> Math.abs(inputs.get(version)[i] / inputs.get(anchor)[i] - 1))
                .max()
                .orElse(0);
    }

    @Override
    public double changedIndices(int anchor, int version) {
        return changed(anchor, version).mapToDouble(i -> variances[i]).sum()
                / Arrays.stream(variances).sum();
    }

    private IntStream changed(int anchor, int version) {
        return IntStream.range(0, u.length).filter(i -> inputs.get(anchor)[i] != inputs.get(version)[i]);
    }
}
