package dev.weir.decider.deferral;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;

/** The phrases that several of the decider's sentences share. */
final class Wording {
    private Wording() {}

    static String within(String metric, double shift, double spread, double tolerance, int runs) {
        return forecast(metric, shift, spread) + ", within its tolerance of " + number(tolerance) + ". Evidence: "
                + runs(runs) + ".";
    }

    static String forecast(String metric, double shift, double spread) {
        return metric + " should move by " + round(shift, 2) + " +/- " + round(spread, 2);
    }

    static String breach(String metric, double shift, double tolerance) {
        return metric + " moved by " + number(shift) + ", beyond its tolerance of " + number(tolerance)
                + ", in a run that could have been deferred. The threshold has been lowered.";
    }

    static String runs(int count) {
        return count == 1 ? "1 run" : count + " runs";
    }

    static String time(Duration time) {
        double seconds = time.toMillis() / 1000.0;
        if (seconds < 90) {
            return round(seconds, 2) + " s";
        }
        return seconds < 90 * 60 ? round(seconds / 60, 2) + " min" : round(seconds / 3600, 2) + " h";
    }

    static String number(double value) {
        return round(value, 4);
    }

    private static String round(double value, int digits) {
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        BigDecimal rounded = new BigDecimal(value, new MathContext(digits)).stripTrailingZeros();
        return Math.abs(value) < 1e9 && rounded.scale() < 10 ? rounded.toPlainString() : rounded.toString();
    }
}
