package dev.weir.decider.deferral;

import java.math.BigDecimal;

/** How far a metric may be from its exact value while its rerun is deferred. */
public record Tolerance(double amount, Unit unit) {
    public enum Unit {
        /** The metric's own unit. */
        ABSOLUTE,
        /** Hundredths of the metric's value at the anchor. */
        PERCENT,
        /** The metric's combined standard uncertainty, fixed once there is enough evidence to estimate it. */
        U
    }

    public Tolerance {
        if (!(amount > 0 && Double.isFinite(amount))) {
            throw new IllegalArgumentException("A tolerance must be a positive number, not " + amount);
        }
    }

    public static Tolerance absolute(double amount) {
        return new Tolerance(amount, Unit.ABSOLUTE);
    }

    /** Reads {@code 0.005}, {@code 1%} or {@code 0.5u}, and names the metric if the text is none of these. */
    public static Tolerance parse(String metric, String text) {
        String spelled = text.strip();
        Unit unit = spelled.endsWith("%") ? Unit.PERCENT : spelled.endsWith("u") ? Unit.U : Unit.ABSOLUTE;
        String amount = unit == Unit.ABSOLUTE ? spelled : spelled.substring(0, spelled.length() - 1);
        try {
            return new Tolerance(new BigDecimal(amount.strip()).doubleValue(), unit);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "The tolerance of " + metric + " must be positive and look like 0.005, 1% or 0.5u, not \"" + text
                            + "\"",
                    e);
        }
    }

    /** The tolerance in the metric's own unit, or NaN if it rests on a number that is not known yet. */
    double resolve(double anchor, double combinedUncertainty) {
        return switch (unit) {
            case ABSOLUTE -> amount;
            case PERCENT -> amount / 100 * Math.abs(anchor);
            case U -> amount * combinedUncertainty;
        };
    }
}
