package dev.weir.decider.screening;

/** Where a factor's standard uncertainty comes from. */
public sealed interface Uncertainty {
    /** None is stated, so no jump is too large. */
    record Unstated() implements Uncertainty {}

    record Constant(double u) implements Uncertainty {
        public Constant {
            if (!Double.isFinite(u) || u < 0) {
                throw new IllegalArgumentException("an uncertainty is a number, zero or more, but got " + u);
            }
        }
    }

    /** Each row has its own, in another column of the table. */
    record InColumn(String column) implements Uncertainty {}
}
