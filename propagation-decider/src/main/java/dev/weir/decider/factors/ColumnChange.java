package dev.weir.decider.factors;

import dev.weir.decider.deferral.Move;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import org.apache.commons.math3.stat.regression.SimpleRegression;

/** Sums up what happened to the numbers of one column, as its rows go by. */
final class ColumnChange {
    /** Two summaries that agree to this share of the column's values differ only by rounding. */
    private static final double ROUNDING = 1e-14;

    private final Summary before = new Summary();
    private final Summary after = new Summary();
    private double l1;
    private double squares;

    void oldCell(int oldIndex, double oldValue, int index, double value) {
        if (!Double.isNaN(value)) {
            before.add(oldIndex, oldValue);
            after.add(index, value);
            l1 += Math.abs(value - oldValue);
            squares += (value - oldValue) * (value - oldValue);
        }
    }

    void newCell(int index, double value) {
        if (!Double.isNaN(value)) {
            after.add(index, value);
        }
    }

    Optional<Move> move() {
        double mean = beyondRounding(after.mean() - before.mean());
        double trend = beyondRounding(after.trend() - before.trend());
        return l1 == 0 && mean == 0 && trend == 0
                ? Optional.empty()
                : Optional.of(new Move.Column(
                        l1, Math.sqrt(squares), mean, trend, after.min() - before.min(), after.max() - before.max()));
    }

    private double beyondRounding(double difference) {
        return Math.abs(difference) <= ROUNDING * Math.abs(after.mean()) ? 0 : difference;
    }

    private static final class Summary {
        private final DoubleSummaryStatistics values = new DoubleSummaryStatistics();
        private final SimpleRegression line = new SimpleRegression();

        void add(int index, double value) {
            values.accept(value);
            line.addData(index, value);
        }

        double mean() {
            return values.getAverage();
        }

        double min() {
            return values.getCount() == 0 ? 0 : values.getMin();
        }

        double max() {
            return values.getCount() == 0 ? 0 : values.getMax();
        }

        double trend() {
            return line.getN() < 2 ? 0 : line.getSlope();
        }
    }
}
