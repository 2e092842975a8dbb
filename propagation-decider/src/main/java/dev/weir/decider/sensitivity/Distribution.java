package dev.weir.decider.sensitivity;

import java.util.Arrays;
import org.apache.commons.math3.distribution.TriangularDistribution;

/** What is believed of an input's value. Parameters that describe no spread of values are refused. */
public sealed interface Distribution {
    /** The value below which the given probability lies. */
    double quantile(double probability);

    double mean();

    /** The standard deviation, which is the input's standard uncertainty. */
    double sd();

    record Uniform(double low, double high) implements Distribution {
        public Uniform {
            require(isSpan(low, high), "a uniform distribution needs low < high", low, high);
        }

        @Override
        public double quantile(double probability) {
            return low + probability * (high - low);
        }

        @Override
        public double mean() {
            return quantile(0.5);
        }

        @Override
        public double sd() {
            return (high - low) / Math.sqrt(12);
        }
    }

    /** Every order of magnitude from low to high is as likely. */
    record LogUniform(double low, double high) implements Distribution {
        public LogUniform {
            require(low > 0 && isSpan(low, high), "a log-uniform distribution needs 0 < low < high", low, high);
        }

        @Override
        public double quantile(double probability) {
            return low * StrictMath.pow(high / low, probability);
        }

        @Override
        public double mean() {
            return (high - low) / StrictMath.log(high / low);
        }

        @Override
        public double sd() {
            return Math.sqrt(mean() * ((low + high) / 2 - mean()));
        }
    }

    record Triangular(double low, double mode, double high) implements Distribution {
        public Triangular {
            boolean ordered = isSpan(low, high) && low <= mode && mode <= high;
            require(ordered, "a triangular distribution needs low <= mode <= high and low < high", low, mode, high);
        }

        @Override
        public double quantile(double probability) {
            return shape().inverseCumulativeProbability(probability);
        }

        @Override
        public double mean() {
            return shape().getNumericalMean();
        }

        @Override
        public double sd() {
            // Measured from low, since the library's formula cancels when the span is small beside its level.
            return Math.sqrt(new TriangularDistribution(null, 0, mode - low, high - low).getNumericalVariance());
        }

        private TriangularDistribution shape() {
            return new TriangularDistribution(null, low, mode, high);
        }
    }

    record Normal(double mean, double sd) implements Distribution {
        public Normal {
            require(Double.isFinite(mean) && isSpan(0, sd), "a normal distribution needs a mean and sd > 0", mean, sd);
        }

        @Override
        public double quantile(double probability) {
            return mean + sd * Gaussian.quantile(probability);
        }
    }

    /** Its logarithm is normal, with mean mu and standard deviation sigma. */
    record LogNormal(double mu, double sigma) implements Distribution {
        public LogNormal {
            require(
                    Double.isFinite(mu) && isSpan(0, sigma),
                    "a log-normal distribution needs mu and sigma > 0",
                    mu,
                    sigma);
        }

        @Override
        public double quantile(double probability) {
            return StrictMath.exp(mu + sigma * Gaussian.quantile(probability));
        }

        @Override
        public double mean() {
            return StrictMath.exp(mu + sigma * sigma / 2);
        }

        @Override
        public double sd() {
            return mean() * Math.sqrt(StrictMath.expm1(sigma * sigma));
        }
    }

    /** A normal distribution cut to a range, of which one end may be infinite, as for a mass that cannot be negative. */
    record TruncatedNormal(Normal uncut, double low, double high) implements Distribution {
        private static final double LEAST_MASS = 1e-6;

        public TruncatedNormal {
            double mass = below(uncut, high) - below(uncut, low);
            require(mass > LEAST_MASS, "a truncated normal distribution needs low < high, near its mean", low, high);
        }

        @Override
        public double quantile(double probability) {
            return Math.clamp(uncut.quantile(below(uncut, low) + probability * mass()), low, high);
        }

        @Override
        public double mean() {
            return uncut.mean() + uncut.sd() * edgeMoment(0);
        }

        @Override
        public double sd() {
            return uncut.sd() * Math.sqrt(1 + edgeMoment(1) - edgeMoment(0) * edgeMoment(0));
        }

        private double mass() {
            return below(uncut, high) - below(uncut, low);
        }

        private double edgeMoment(int order) {
            return (edgeTerm(low, order) - edgeTerm(high, order)) / mass();
        }

        private double edgeTerm(double edge, int order) {
            double z = (edge - uncut.mean()) / uncut.sd();
            return Double.isInfinite(z) ? 0 : Math.pow(z, order) * Gaussian.density(z);
        }

        private static double below(Normal normal, double value) {
            return Gaussian.probabilityBelow((value - normal.mean()) / normal.sd());
        }
    }

    private static boolean isSpan(double low, double high) {
        return low < high && Double.isFinite(high - low);
    }

    private static void require(boolean holds, String rule, double... given) {
        if (!holds) {
            throw new IllegalArgumentException(rule + ", but got " + Arrays.toString(given));
        }
    }
}
