package dev.weir.benchmarks.decider;

import static java.lang.Math.PI;
import static java.lang.Math.abs;
import static java.lang.Math.cos;
import static java.lang.Math.exp;
import static java.lang.Math.log;
import static java.lang.Math.pow;
import static java.lang.Math.sin;
import static java.lang.Math.toRadians;

import java.util.Collections;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** A test function from the literature on sensitivity analysis, with the usual range of each input. */
record Formula(List<Range> ranges, ToDoubleFunction<double[]> function) {
    record Range(double low, double high) {
        double width() {
            return high - low;
        }

        boolean contains(double value) {
            return low <= value && value <= high;
        }
    }

    static final Formula ISHIGAMI = new Formula(
            Collections.nCopies(3, new Range(-PI, PI)),
            x -> sin(x[0]) + 7 * pow(sin(x[1]), 2) + 0.1 * pow(x[2], 4) * sin(x[0]));

    static final Formula SOBOL_G = new Formula(Collections.nCopies(8, new Range(0, 1)), Formula::sobolG);

    static final Formula BOREHOLE = new Formula(
            List.of(
                    new Range(0.05, 0.15),
                    new Range(100, 50_000),
                    new Range(63_070, 115_600),
                    new Range(990, 1110),
                    new Range(63.1, 116),
                    new Range(700, 820),
                    new Range(1120, 1680),
                    new Range(9855, 12_045)),
            Formula::borehole);

    static final Formula WING_WEIGHT = new Formula(
            List.of(
                    new Range(150, 200),
                    new Range(220, 300),
                    new Range(6, 10),
                    new Range(-10, 10),
                    new Range(16, 45),
                    new Range(0.5, 1),
                    new Range(0.08, 0.18),
                    new Range(2.5, 6),
                    new Range(1700, 2500),
                    new Range(0.025, 0.08)),
            Formula::wingWeight);

    /** The base of the models with a cliff and with noise. */
    static final Formula SMOOTH = new Formula(
            Collections.nCopies(5, new Range(1, 2)),
            x -> x[0] * x[1] + exp(x[2] / 2) + 0.5 * log(x[3]) + 0.05 * x[4] * x[4]);

    private static double sobolG(double[] x) {
        double[] a = {0, 1, 4.5, 9, 99, 99, 99, 99};
        double product = 1;
        for (int i = 0; i < a.length; i++) {
            product *= (abs(4 * x[i] - 2) + a[i]) / (1 + a[i]);
        }
        return product;
    }

    /** The inputs are rw, r, Tu, Hu, Tl, Hl, L and Kw. */
    private static double borehole(double[] x) {
        double logRatio = log(x[1] / x[0]);
        double resistance = 1 + 2 * x[6] * x[2] / (logRatio * x[0] * x[0] * x[7]) + x[2] / x[4];
        return 2 * PI * x[2] * (x[3] - x[5]) / (logRatio * resistance);
    }

    /** The inputs are Sw, Wfw, A, Λ, q, λ, tc, Nz, Wdg and Wp. */
    private static double wingWeight(double[] x) {
        double sweep = cos(toRadians(x[3]));
        double wing = 0.036 * pow(x[0], 0.758) * pow(x[1], 0.0035) * pow(x[2] / (sweep * sweep), 0.6);
        double shape = pow(x[4], 0.006) * pow(x[5], 0.04) * pow(100 * x[6] / sweep, -0.3);
        return wing * shape * pow(x[7] * x[8], 0.49) + x[0] * x[9];
    }
}
