package dev.weir.benchmarks.decider;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.benchmarks.Bench;
import dev.weir.decider.sensitivity.Analysis;
import dev.weir.decider.sensitivity.Design;
import dev.weir.decider.sensitivity.Distribution;
import dev.weir.decider.sensitivity.Effect;
import dev.weir.decider.sensitivity.Estimate;
import dev.weir.decider.sensitivity.InputSpace;
import dev.weir.decider.sensitivity.UncertainInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints the model runs that Weir and SALib each need for every Sobol' index to be within 0.01 of its known value. */
public final class SobolRuns {
    private static final int FIRST_SEED = 9000;
    private static final int SEEDS = 20;
    private static final int SEEDS_TO_PASS = 18;
    private static final double ERROR = 0.01;

    /** {@code truth} has the first-order indices, and then the total ones. */
    private record Case(String name, Formula formula, List<Double> truth) {
        boolean isMetBy(double[] found) {
            return IntStream.range(0, truth.size()).allMatch(i -> Math.abs(found[i] - truth.get(i)) <= ERROR);
        }
    }

    private static final List<Case> CASES = List.of(
            new Case("Ishigami", Formula.ISHIGAMI, List.of(0.3139, 0.4424, 0.0, 0.5576, 0.4424, 0.2437)),
            new Case(
                    "g",
                    Formula.SOBOL_G,
                    List.of(
                            0.7162, 0.1790, 0.0237, 0.0072, 1e-4, 1e-4, 1e-4, 1e-4, 0.7871, 0.2422, 0.0343, 0.0105,
                            1e-4, 1e-4, 1e-4, 1e-4)),
            new Case(
                    "borehole",
                    Formula.BOREHOLE,
                    List.of(
                            0.8289, 0.0, 0.0, 0.0414, 0.0, 0.0414, 0.0393, 0.0095, 0.8668, 0.0, 0.0, 0.0541, 0.0,
                            0.0541, 0.0521, 0.0127)));

    private SobolRuns() {}

    /** Takes the script that runs SALib. Each tool's runs double until enough seeds pass. */
    public static void main(String[] arguments) throws IOException {
        Bench.table("Model", "Weir's runs", "SALib's", "Lead", "Goal");
        for (Case model : CASES) {
            int weir = 32;
            while (passes(model, weir(model, weir)) < SEEDS_TO_PASS) {
                weir *= 2;
            }
            int base = 64;
            while (passes(model, salib(arguments[0], model, base)) < SEEDS_TO_PASS) {
                base *= 2;
            }
            int salib = base * (model.formula.ranges().size() + 2);
            Bench.row(model.name, "%,d | %,d | %d× | 20×", weir, salib, salib / weir);
        }
    }

    private static long passes(Case model, List<double[]> bySeed) {
        return bySeed.stream().filter(model::isMetBy).count();
    }

    /** A seed on which Weir declines to give indices is left out, and so does not pass. */
    private static List<double[]> weir(Case model, int runs) {
        List<UncertainInput> inputs = new ArrayList<>();
        model.formula
                .ranges()
                .forEach(range -> inputs.add(
                        new UncertainInput("x" + inputs.size(), new Distribution.Uniform(range.low(), range.high()))));
        List<double[]> bySeed = new ArrayList<>();
        for (int seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
            Design design = Design.of(InputSpace.independent(inputs), runs, seed);
            double[] outputs = IntStream.range(0, design.runs())
                    .mapToObj(design::point)
                    .mapToDouble(model.formula.function())
                    .toArray();
            if (design.analyse(outputs) instanceof Analysis.Estimated found) {
                List<Effect> effects = found.indices().effects();
                bySeed.add(Stream.concat(
                                effects.stream().map(Effect::firstOrder),
                                effects.stream().map(Effect::total))
                        .mapToDouble(Estimate::value)
                        .toArray());
            }
        }
        return bySeed;
    }

    private static List<double[]> salib(String script, Case model, int base) throws IOException {
        List<String> command = new ArrayList<>(List.of("python3", script, model.name));
        Stream.concat(
                        Stream.of(base, FIRST_SEED, SEEDS),
                        model.formula.ranges().stream().flatMap(range -> Stream.of(range.low(), range.high())))
                .forEach(number -> command.add(number.toString()));
        Process python = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        List<double[]> bySeed = python.inputReader(UTF_8)
                .lines()
                .map(line -> Stream.of(line.split(" ", -1))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toList();
        if (python.onExit().join().exitValue() != 0) {
            throw new IllegalStateException("python3 could not run SALib; see docs/performance.md");
        }
        return bySeed;
    }
}
