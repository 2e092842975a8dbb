package dev.weir.decider.sensitivity;

import dev.weir.decider.sensitivity.Analysis.Cause;
import dev.weir.decider.sensitivity.Analysis.Estimated;
import dev.weir.decider.sensitivity.Analysis.Inconclusive;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The points at which to run a model for its Sobol' indices, and the analysis of what the runs gave.
 *
 * <p>The points follow from the inputs, the budget and the seed alone, so runs can be done in any order and resumed. A
 * small budget goes to a plain Sobol' sequence, for polynomial chaos. One large enough for Saltelli's method goes to his
 * design, which serves both methods. Within either kind, a larger budget starts with the points of a smaller one.
 */
public final class Design {
    public static final int MIN_BUDGET = 20;
    private static final int MAX_BUDGET = 1_000_000;

    /** With fewer base samples than this, Saltelli's intervals are too wide to pay for his related points. */
    private static final int MIN_BASE_SAMPLES = 256;

    /** Bounds the time and memory of a fit; more runs than this do little for 150 terms. */
    private static final int MAX_CHAOS_RUNS = 2048;

    private static final double MAX_HELD_OUT_ERROR = 0.05;
    private static final double MAX_MARGIN = 0.1;

    private final InputSpace inputs;
    private final @Nullable Saltelli saltelli;
    private final int runs;
    private final IntFunction<double[]> units;

    private Design(InputSpace inputs, int budget, long seed) {
        this.inputs = inputs;
        if (budget >= samplingBudget(inputs)) {
            this.saltelli = new Saltelli(inputs, budget / Saltelli.stretch(inputs), seed);
            this.runs = saltelli.runs();
            this.units = saltelli::unit;
        } else {
            this.saltelli = null;
            this.runs = Math.min(budget, MAX_CHAOS_RUNS);
            double[][] sequence = Sequence.points(runs, inputs.size(), seed);
            this.units = run -> sequence[run];
        }
    }

    public static Design of(InputSpace inputs, int budget, long seed) {
        if (budget < MIN_BUDGET || budget > MAX_BUDGET) {
            throw new IllegalArgumentException(
                    "the budget must be " + MIN_BUDGET + " to " + MAX_BUDGET + " runs, but is " + budget);
        }
        return new Design(inputs, budget, seed);
    }

    /** At most the budget: runs that no method would use are left out. */
    public int runs() {
        return runs;
    }

    /** The inputs' values for a run, counted from 0. */
    public double[] point(int run) {
        return inputs.point(units.apply(run));
    }

    public Analysis analyse(double[] outputs) {
        return analyse(outputs, Set.of());
    }

    /**
     * Estimates one metric's indices by the method whose widest interval is the narrower, if that is within 0.1.
     *
     * @param outputs the metric in each run
     * @param failed the runs that gave no result, whose outputs are ignored
     */
    public Analysis analyse(double[] outputs, Set<Integer> failed) {
        Outputs results = new Outputs(outputs, runs, run -> inputs.inWords(point(run)));
        Optional<Inconclusive> unusable = results.gap(failed).or(results::constancy);
        if (unusable.isPresent()) {
            return unusable.get();
        }
        double[] standardised = results.standardised();
        Chaos chaos = chaos(standardised);
        Optional<Estimated> best = Stream.concat(
                        chaos.heldOutError() <= MAX_HELD_OUT_ERROR ? Stream.of(chaos.estimate()) : Stream.empty(),
                        saltelli == null ? Stream.empty() : Stream.of(saltelli.estimate(standardised)))
                .filter(estimate -> estimate.indices().variance().value() > 0)
                .min(Comparator.comparingDouble(estimate -> estimate.indices().margin()));
        return best.filter(estimate -> estimate.indices().margin() <= MAX_MARGIN)
                .<Analysis>map(estimate -> rescaled(estimate, results.scale()))
                .orElseGet(() -> tooFewRuns(chaos, best));
    }

    private Chaos chaos(double[] outputs) {
        int[] used = (saltelli == null ? IntStream.range(0, runs) : saltelli.unrelatedRuns())
                .limit(MAX_CHAOS_RUNS)
                .toArray();
        return new Chaos(
                inputs,
                Arrays.stream(used).mapToObj(units).toArray(double[][]::new),
                Arrays.stream(used).mapToDouble(run -> outputs[run]).toArray());
    }

    private Inconclusive tooFewRuns(Chaos chaos, Optional<Estimated> best) {
        String intervals = best.map(estimate -> String.format(
                        Locale.ROOT,
                        ", and the best intervals are +/- %.2f",
                        estimate.indices().margin()))
                .orElse("");
        String statement = String.format(
                Locale.ROOT,
                "No method is good enough with %d runs: a polynomial misses %.1f%% of the variance of held-out runs%s."
                        + " The metric may be noisy or have jumps. Try a budget of %d; sampling, which needs no smooth"
                        + " model, starts at %d.",
                runs,
                100 * Math.min(chaos.heldOutError(), 1),
                intervals,
                nextBudget(),
                samplingBudget(inputs));
        return new Inconclusive(Cause.TOO_FEW_RUNS, statement);
    }

    private int nextBudget() {
        int least = runs < MAX_CHAOS_RUNS ? 0 : samplingBudget(inputs);
        return Math.min(Math.max(4 * runs, least), MAX_BUDGET);
    }

    private static Estimated rescaled(Estimated estimate, double scale) {
        Estimate variance = estimate.indices().variance().times(Estimate.within(scale * scale, 0));
        return new Estimated(
                estimate.method(), new Indices(variance, estimate.indices().effects()));
    }

    private static int samplingBudget(InputSpace inputs) {
        return MIN_BASE_SAMPLES * Saltelli.stretch(inputs);
    }
}
