package dev.weir.decider.deferral;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Whether a change is like those that were really run. Outside them the surrogate's word is worth nothing. */
final class Coverage {
    /** Repeating the only past change has a leverage of 1. A direction never taken has one in the billions. */
    private static final double MOST_LEVERAGE = 2;

    private static final int FEWEST_AT_AN_EXTREME = 3;

    private final Evidence evidence;
    private final double[][] inverseGram;

    Coverage(Evidence evidence) {
        this.evidence = evidence;
        SparseRow[] rows = new SparseRow[evidence.pairs().size()];
        for (int j = 0; j < rows.length; j++) {
            rows[j] = evidence.scalarShifts(evidence.pairs().get(j).moves());
        }
        double[] weights = new double[rows.length];
        Arrays.fill(weights, 1);
        inverseGram = Gram.inverse(rows, weights, new double[evidence.factors().size()]);
    }

    Optional<Doubt> ofSizeAndDirection(Map<String, Move> moves) {
        for (Map.Entry<String, Move> move : moves.entrySet()) {
            String name = move.getKey();
            Factor factor = evidence.factor(name).orElse(null);
            if (factor == null || !factor.isKindOf(move.getValue())) {
                return doubt(Check.COVERAGE, "No run has yet shown what a change in " + name + " does.");
            }
            if (!factor.covers(move.getValue())) {
                return doubt(Check.COVERAGE, "Too few runs have seen " + name + " change this much.");
            }
        }
        // Two inputs that have only ever moved together may each matter, however well their effects cancelled.
        return spans(moves)
                ? Optional.empty()
                : doubt(
                        Check.COVERAGE,
                        "Past runs do not tell apart the effects of a change like this one in "
                                + String.join(", ", moves.keySet()) + ".");
    }

    /** Whether the scalars' shifts are a modest combination of past ones. */
    private boolean spans(Map<String, Move> moves) {
        return evidence.scalarShifts(moves).quadraticForm(inverseGram) <= MOST_LEVERAGE;
    }

    /** Whether the runs would cover each of these scalars moving alone, by its u or by as much as it usually does. */
    boolean separates(Map<String, StatedUncertainty> factors) {
        for (Map.Entry<String, StatedUncertainty> stated : factors.entrySet()) {
            Factor factor =
                    evidence.factor(stated.getKey()).filter(Factor::isScalar).orElse(null);
            if (factor != null) {
                double size = Math.min(stated.getValue().u(), factor.size().typical());
                if (!spans(Map.of(factor.name(), new Move.Scalar(0, size)))) {
                    return false;
                }
            }
        }
        return true;
    }

    /**
     * The surrogate treats a column's cells alike. A metric that most edits leave exactly as it was hangs on a few rows, such
     * as a baseline year, and runs that missed those rows say nothing of them. Extremes are the exception, being factors.
     */
    Optional<Doubt> ofRows(String metric, Map<String, Move> moves) {
        for (Map.Entry<String, Move> move : moves.entrySet()) {
            if (move.getValue() instanceof Move.Column edit && hangsOnFewRows(move.getKey(), edit)) {
                return doubt(
                        Check.COVERAGE,
                        "Most edits of " + move.getKey() + " have left " + metric
                                + " exactly as it was, so it may hang on a few rows.");
            }
        }
        return Optional.empty();
    }

    private boolean hangsOnFewRows(String column, Move.Column proposed) {
        int edits = 0;
        List<Move.Column> felt = new ArrayList<>();
        for (Evidence.Pair pair : evidence.pairs()) {
            if (pair.moves().get(column) instanceof Move.Column edit) {
                if (isOffset(edit) && isOffset(proposed)) {
                    return false;
                }
                edits++;
                if (pair.shift() != 0) {
                    felt.add(edit);
                }
            }
        }
        boolean extreme = felt.size() >= FEWEST_AT_AN_EXTREME
                && (felt.stream().allMatch(edit -> edit.max() != 0)
                        || felt.stream().allMatch(edit -> edit.min() != 0));
        return 2 * felt.size() <= edits && !extreme;
    }

    /** Whether every cell moved by the same amount. One such run misses no row, and so speaks for the next. */
    private static boolean isOffset(Move.Column edit) {
        return edit.l1() > 0 && Math.abs(edit.mean()) >= 0.999 * edit.l2() * edit.l2() / edit.l1();
    }

    Optional<Doubt> ofRange(Map<String, Move> moves, Map<String, List<Double>> breakpoints) {
        for (Map.Entry<String, Move> move : moves.entrySet()) {
            if (!(move.getValue() instanceof Move.Scalar scalar)) {
                continue;
            }
            String name = move.getKey();
            if (!evidence.factor(name).orElseThrow().staysInRange(scalar)) {
                return doubt(Check.RANGE, name + " is now " + scalar.to() + ", far from any value that was run.");
            }
            for (double breakpoint : breakpoints.getOrDefault(name, List.of())) {
                // Touching counts, since nobody has said which side the breakpoint itself belongs to.
                if (scalar.low() <= breakpoint && breakpoint <= scalar.high()) {
                    return doubt(Check.RANGE, name + " crosses its breakpoint at " + breakpoint + ".");
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<Doubt> doubt(Check check, String sentence) {
        return Optional.of(new Doubt(check, sentence));
    }
}
