package dev.weir.decider.deferral;

/** The sizes that some quantity has had in the past runs, zeros aside. */
final class Extent {
    private static final double REACH = 3;

    private double largest;
    private double second;
    private double sumOfLogs;
    private int count;

    void see(double value) {
        double size = Math.abs(value);
        if (size > 0) {
            second = Math.max(second, Math.min(largest, size));
            largest = Math.max(largest, size);
            sumOfLogs += Math.log(size);
            count++;
        }
    }

    int count() {
        return count;
    }

    /** A size that the runs speak for: one that two of them reached, or half of what one did. */
    double top() {
        return Math.max(second, largest / 2);
    }

    boolean covers(double value) {
        return Math.abs(value) <= REACH * top();
    }

    /** The geometric mean, since edits range over orders of magnitude. */
    double typical() {
        return count == 0 ? 1 : Math.exp(sumOfLogs / count);
    }
}
