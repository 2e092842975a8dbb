package dev.weir.decider.sensitivity;

import static java.lang.Math.PI;
import static java.lang.Math.abs;
import static java.lang.Math.log;
import static java.lang.Math.pow;
import static java.lang.Math.sin;

import dev.weir.decider.sensitivity.Distribution.Normal;
import dev.weir.decider.sensitivity.Distribution.Uniform;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;

/** A test function with its inputs. */
record Model(InputSpace inputs, ToDoubleFunction<double[]> function) {
    static final Model ISHIGAMI = new Model(
            InputSpace.independent(alike("x", 3, new Uniform(-PI, PI))),
            x -> sin(x[0]) + 7 * pow(sin(x[1]), 2) + 0.1 * pow(x[2], 4) * sin(x[0]));

    static final Model G = new Model(InputSpace.independent(alike("x", 8, new Uniform(0, 1))), Model::g);

    static final Model BOREHOLE = new Model(
            InputSpace.independent(List.of(
                    new UncertainInput("rw", new Uniform(0.05, 0.15)),
                    new UncertainInput("Hu", new Uniform(990, 1110)),
                    new UncertainInput("Hl", new Uniform(700, 820)),
                    new UncertainInput("L", new Uniform(1120, 1680)),
                    new UncertainInput("Kw", new Uniform(9855, 12045)),
                    new UncertainInput("r", new Uniform(100, 50000)),
                    new UncertainInput("Tu", new Uniform(63070, 115600)),
                    new UncertainInput("Tl", new Uniform(63.1, 116)))),
            x -> borehole(x[0], x[1] - x[2], x[3], x[4], x[5], x[6], x[7]));

    static final Model CORRELATED_PAIRS = new Model(
            InputSpace.of(
                    alike("x", 6, new Normal(0, 1)),
                    List.of(new Correlation("x3", "x4", 0.3), new Correlation("x5", "x6", 0.8)),
                    List.of(new Group("first pair", List.of("x1", "x2")))),
            x -> x[0] * x[1] + x[2] * x[3] + x[4] * x[5]);

    static List<UncertainInput> alike(String prefix, int count, Distribution distribution) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(i -> new UncertainInput(prefix + i, distribution))
                .toList();
    }

    double[] outputs(Design design) {
        return IntStream.range(0, design.runs())
                .mapToDouble(run -> function.applyAsDouble(design.point(run)))
                .toArray();
    }

    Analysis analyse(int budget, long seed) {
        Design design = Design.of(inputs, budget, seed);
        return design.analyse(outputs(design));
    }

    Indices indices(int budget, long seed) {
        Analysis analysis = analyse(budget, seed);
        if (analysis instanceof Analysis.Estimated estimated) {
            return estimated.indices();
        }
        throw new AssertionError(analysis);
    }

    /** By Saltelli's method, even where polynomial chaos would be preferred. */
    Indices sampled(int baseSamples, long seed) {
        Saltelli saltelli = new Saltelli(inputs, baseSamples, seed);
        double[] outputs = IntStream.range(0, saltelli.runs())
                .mapToDouble(run -> function.applyAsDouble(inputs.point(saltelli.unit(run))))
                .toArray();
        double mean = StatUtils.mean(outputs);
        return saltelli.estimate(Arrays.stream(outputs).map(y -> y - mean).toArray())
                .indices();
    }

    private static double g(double[] x) {
        double[] a = {0, 1, 4.5, 9, 99, 99, 99, 99};
        return IntStream.range(0, a.length)
                .mapToDouble(i -> (abs(4 * x[i] - 2) + a[i]) / (1 + a[i]))
                .reduce(1, (product, factor) -> product * factor);
    }

    private static double borehole(double rw, double head, double length, double kw, double r, double tu, double tl) {
        double reach = log(r / rw);
        return 2 * PI * tu * head / (reach * (1 + 2 * length * tu / (reach * rw * rw * kw) + tu / tl));
    }
}
