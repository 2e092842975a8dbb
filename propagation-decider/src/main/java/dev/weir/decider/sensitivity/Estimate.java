package dev.weir.decider.sensitivity;

/** A value with its 95% confidence interval. */
public record Estimate(double value, double low, double high) {
    static final Estimate ZERO = new Estimate(0, 0, 0);
    static final Estimate ONE = new Estimate(1, 1, 1);

    static Estimate within(double value, double margin) {
        return new Estimate(value, value - margin, value + margin);
    }

    /** How far the further end of the interval lies. */
    double margin() {
        return Math.max(value - low, high - value);
    }

    /** Sampling error can carry an estimate past what a share of the variance can be. */
    Estimate asShare() {
        return new Estimate(share(value), share(low), share(high));
    }

    Estimate asVariance() {
        return new Estimate(value, Math.max(low, 0), high);
    }

    // Interval arithmetic, for values that are not negative. It takes the errors at their worst together.

    Estimate plus(Estimate other) {
        return new Estimate(value + other.value, low + other.low, high + other.high);
    }

    Estimate minus(Estimate other) {
        return new Estimate(value - other.value, low - other.high, high - other.low);
    }

    Estimate times(Estimate other) {
        return new Estimate(value * other.value, low * other.low, high * other.high);
    }

    Estimate shareOf(Estimate whole) {
        return new Estimate(value / whole.value, low / whole.high, whole.low > 0 ? high / whole.low : 1).asShare();
    }

    private static double share(double value) {
        return Math.clamp(value, 0, 1);
    }
}
