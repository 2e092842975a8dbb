package dev.weir.decider.deferral;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** The pairs (z, Δy) that the past runs offer for one metric, and the rows of numbers that a change makes. */
final class Evidence {
    static final int MOST_PAIRS = 200;

    /** The pairs could not tell more factors apart, and the cost of a fit grows with the cube of their number. */
    static final int MOST_FACTORS = 100;

    record Pair(Map<String, Move> moves, double shift) {}

    private final Map<String, Factor> factors = new LinkedHashMap<>();
    private final List<Pair> pairs = new ArrayList<>();
    private final List<Double> errors = new ArrayList<>();
    private int termCount;

    Evidence(String metric, List<Observation> past) {
        Deque<Observation> usable = new ArrayDeque<>();
        Set<String> names = new HashSet<>();
        for (int i = past.size() - 1; i >= 0 && usable.size() < MOST_PAIRS; i--) {
            Observation run = past.get(i);
            names.addAll(run.moves().keySet());
            if (names.size() > MOST_FACTORS) {
                break;
            }
            if (run.shifts().containsKey(metric)) {
                usable.addFirst(run);
            }
            double error = run.standardError(metric);
            if (!Double.isNaN(error) && errors.size() < SequentialTest.WINDOW) {
                errors.add(error);
            }
        }
        for (Observation run : usable) {
            add(run, Objects.requireNonNull(run.shifts().get(metric)));
        }
    }

    private void add(Observation run, double shift) {
        Map<String, Move> moves = run.moves();
        for (Map.Entry<String, Move> entry : moves.entrySet()) {
            String name = entry.getKey();
            if (!factors.containsKey(name)) {
                Factor factor = new Factor(name, entry.getValue(), factors.size(), termCount);
                factors.put(name, factor);
                termCount += factor.termCount();
            }
        }
        if (knows(moves)) {
            for (Map.Entry<String, Move> move : moves.entrySet()) {
                known(move.getKey()).see(move.getValue(), run.probe());
            }
            pairs.add(new Pair(moves, shift));
        }
    }

    /** Oldest first. */
    List<Pair> pairs() {
        return pairs;
    }

    /** The standardised errors of past forecasts, newest first. */
    List<Double> errors() {
        return errors;
    }

    /** The factors that have moved, in order of place. */
    Collection<Factor> factors() {
        return factors.values();
    }

    Optional<Factor> factor(String name) {
        return Optional.ofNullable(factors.get(name));
    }

    int termCount() {
        return termCount;
    }

    /** Whether every factor in the change has moved before, and in the same manner. Only then does it have rows. */
    boolean knows(Map<String, Move> moves) {
        for (Map.Entry<String, Move> move : moves.entrySet()) {
            Factor factor = factors.get(move.getKey());
            if (factor == null || !factor.isKindOf(move.getValue())) {
                return false;
            }
        }
        return true;
    }

    SparseRow signedTerms(Map<String, Move> moves) {
        SparseRow row = new SparseRow();
        for (Map.Entry<String, Move> move : moves.entrySet()) {
            Factor factor = known(move.getKey());
            double[] terms = factor.signedTerms(move.getValue());
            for (int k = 0; k < terms.length; k++) {
                row.put(factor.firstTerm() + k, terms[k]);
            }
        }
        return row;
    }

    /** The scalars' shifts alone, each in its factor's place. */
    SparseRow scalarShifts(Map<String, Move> moves) {
        SparseRow row = new SparseRow();
        for (Map.Entry<String, Move> move : moves.entrySet()) {
            if (move.getValue() instanceof Move.Scalar scalar) {
                row.put(known(move.getKey()).place(), scalar.shift());
            }
        }
        return row;
    }

    /** Each factor's squared size, {@linkplain Factor#worstSize worst} or likely, then a 1 for run-to-run noise. */
    SparseRow squaredSizes(Map<String, Move> moves, boolean worst) {
        SparseRow row = new SparseRow();
        for (Map.Entry<String, Move> move : moves.entrySet()) {
            double size = worst ? Factor.worstSize(move.getValue()) : Factor.likelySize(move.getValue());
            row.put(known(move.getKey()).place(), size * size);
        }
        row.put(factors.size(), 1);
        return row;
    }

    private Factor known(String name) {
        return Objects.requireNonNull(factors.get(name), name);
    }
}
