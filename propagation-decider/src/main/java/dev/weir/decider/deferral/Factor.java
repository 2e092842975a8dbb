package dev.weir.decider.deferral;

import org.apache.commons.math3.stat.descriptive.moment.Mean;
import org.apache.commons.math3.stat.descriptive.moment.Variance;

/**
 * One factor as the past runs saw it, and the terms that it gives the surrogate: signed ones, which have slopes, and
 * one size, which scales what the slopes leave unexplained.
 */
final class Factor {
    private final String name;
    private final Class<? extends Move> kind;
    private final int place;
    private final int firstTerm;
    private final int termCount;
    private final Extent size = new Extent();
    private final Extent mean = new Extent();
    private final Extent trend = new Extent();
    private final Mean centre = new Mean();
    private final Variance scatter = new Variance(/* isBiasCorrected= */ false);
    private double lowest = Double.POSITIVE_INFINITY;
    private double highest = Double.NEGATIVE_INFINITY;
    private double anchor;

    /**
     * @param place among the factors
     * @param firstTerm the place of its first signed term among those of all factors
     */
    Factor(String name, Move first, int place, int firstTerm) {
        this.name = name;
        this.kind = first.getClass();
        this.place = place;
        this.firstTerm = firstTerm;
        this.termCount = signedTerms(first).length;
    }

    /** Takes in the next of the past moves, oldest first. */
    void see(Move move, boolean probe) {
        size.see(worstSize(move));
        if (move instanceof Move.Scalar scalar) {
            lowest = Math.min(lowest, scalar.low());
            highest = Math.max(highest, scalar.high());
            visit(scalar.from());
            visit(scalar.to());
            anchor = probe ? scalar.from() : scalar.to();
        } else if (move instanceof Move.Column column) {
            mean.see(column.mean());
            trend.see(column.trend());
        }
    }

    private void visit(double value) {
        centre.increment(value);
        scatter.increment(value);
    }

    /** How far a scalar's anchor lies from the mean of the values that were run. */
    double offCentre() {
        return anchor - centre.getResult();
    }

    /** The variance of those values. */
    double scatter() {
        return scatter.getResult();
    }

    String name() {
        return name;
    }

    int place() {
        return place;
    }

    int firstTerm() {
        return firstTerm;
    }

    int termCount() {
        return termCount;
    }

    boolean isScalar() {
        return kind == Move.Scalar.class;
    }

    boolean isKindOf(Move move) {
        return kind.isInstance(move);
    }

    Extent size() {
        return size;
    }

    double[] signedTerms(Move move) {
        return switch (move) {
            case Move.Scalar scalar -> {
                // The second term takes up curvature, which leaves the first with the slope at the anchor.
                double midpoint = (scalar.from() + scalar.to()) / 2;
                yield new double[] {scalar.shift(), scalar.shift() * (midpoint - anchor)};
            }
            case Move.Column column -> new double[] {column.mean(), column.trend(), column.min(), column.max()};
            case Move.Rows rows -> new double[] {rows.count()};
        };
    }

    /** The variance of each of a column's signed terms when its n cells vary independently by 1. */
    static double[] columnTermVariances(double n) {
        return new double[] {1 / n, n < 2 ? 0 : 12 / (n * (n * n - 1)), 1, 1};
    }

    /** The size to learn from: as if the effects of a column's cells had partly cancelled. */
    static double likelySize(Move move) {
        return move instanceof Move.Column column ? column.l2() : worstSize(move);
    }

    /** The size to predict from: as if they all pulled the same way. */
    static double worstSize(Move move) {
        return switch (move) {
            case Move.Scalar scalar -> Math.abs(scalar.shift());
            case Move.Column column -> column.l1();
            case Move.Rows rows -> rows.novelty();
        };
    }

    /** Whether past moves were about as large. Shifts of a whole column, however large, do not speak for a tilt. */
    boolean covers(Move move) {
        return size.covers(worstSize(move))
                && (!(move instanceof Move.Column column)
                        || (mean.covers(column.mean()) && trend.covers(column.trend())));
    }

    /** Whether the scalar ends near a value that was really run. The anchor's value was, even if it taught nothing. */
    boolean staysInRange(Move.Scalar move) {
        return move.to() >= Math.min(lowest, move.from()) - size.top()
                && move.to() <= Math.max(highest, move.from()) + size.top();
    }
}
