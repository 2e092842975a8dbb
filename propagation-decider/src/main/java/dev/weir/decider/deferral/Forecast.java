package dev.weir.decider.deferral;

/**
 * What a change is expected to do to a metric.
 *
 * @param shift m, the predicted move from the anchor's value
 * @param spread s, the root sum of squares of what is not known about that move
 */
record Forecast(double shift, double spread) {
    static final Forecast UNKNOWN = new Forecast(Double.NaN, Double.NaN);

    boolean isKnown() {
        return Double.isFinite(shift) && Double.isFinite(spread);
    }
}
