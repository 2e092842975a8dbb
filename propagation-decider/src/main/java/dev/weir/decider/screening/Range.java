package dev.weir.decider.screening;

/** The values from low to high, both included. Either end may be infinite. */
public record Range(double low, double high) {
    public static final Range ANY = new Range(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

    public Range {
        if (Double.isNaN(low) || Double.isNaN(high) || low > high) {
            throw new IllegalArgumentException("a range runs from low to high, but got " + low + " to " + high);
        }
    }

    double width() {
        return high - low;
    }

    /** How far outside a value lies; 0 if it is inside. */
    double distanceTo(double value) {
        return value < low ? low - value : value > high ? value - high : 0;
    }

    String inWords() {
        return Words.number(low) + " to " + Words.number(high);
    }
}
