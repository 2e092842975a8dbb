package dev.weir.decider.deferral;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeSet;

/**
 * Finds breakpoints that nobody stated. The surrogate spreads a cliff's height over every move of its factor, and so
 * underrates a small move right at the edge. The runs that fell over it say where the edge is.
 */
final class Jumps {
    /** In tolerances. Lower, and the curvature in a long move passes for a cliff. */
    private static final double HEIGHT = 5;

    /** One run cannot say which of the factors that it moved was to blame, or where on the way. */
    private static final int WITNESSES = 2;

    private record Crossing(double low, double high, boolean jumped) {
        boolean contains(double value) {
            return low < value && value < high;
        }
    }

    private final List<Evidence.Pair> pairs;
    private final boolean[] jumped;

    Jumps(Evidence evidence, Surrogate surrogate, double tolerance) {
        pairs = evidence.pairs();
        jumped = new boolean[pairs.size()];
        for (int j = 0; j < jumped.length; j++) {
            jumped[j] = Math.abs(surrogate.residual(pairs.get(j))) > HEIGHT * tolerance;
        }
    }

    /** Doubts a scalar's move through a value at which the metric has jumped in every run that passed it. */
    Optional<Doubt> doubtAbout(String metric, Map<String, Move> moves) {
        for (Map.Entry<String, Move> move : moves.entrySet()) {
            if (move.getValue() instanceof Move.Scalar scalar) {
                OptionalDouble edge = edge(crossings(move.getKey(), scalar));
                if (edge.isPresent()) {
                    return Optional.of(new Doubt(
                            Check.RANGE,
                            metric + " jumped in every past run that took " + move.getKey() + " through "
                                    + Wording.number(edge.getAsDouble()) + ", as this update does."));
                }
            }
        }
        return Optional.empty();
    }

    /** The parts of past moves that lie within this one. */
    private List<Crossing> crossings(String factor, Move.Scalar move) {
        List<Crossing> crossings = new ArrayList<>();
        for (int j = 0; j < jumped.length; j++) {
            if (pairs.get(j).moves().get(factor) instanceof Move.Scalar past) {
                double low = Math.max(move.low(), past.low());
                double high = Math.min(move.high(), past.high());
                if (low < high) {
                    crossings.add(new Crossing(low, high, jumped[j]));
                }
            }
        }
        return crossings;
    }

    private static OptionalDouble edge(List<Crossing> crossings) {
        TreeSet<Double> ends = new TreeSet<>();
        for (Crossing crossing : crossings) {
            ends.add(crossing.low());
            ends.add(crossing.high());
        }
        double previous = Double.NaN;
        for (double end : ends) {
            double between = (previous + end) / 2;
            if (alwaysJumpedAt(between, crossings)) {
                return OptionalDouble.of(between);
            }
            previous = end;
        }
        return OptionalDouble.empty();
    }

    private static boolean alwaysJumpedAt(double value, List<Crossing> crossings) {
        int witnesses = 0;
        for (Crossing crossing : crossings) {
            if (crossing.contains(value)) {
                if (!crossing.jumped()) {
                    return false;
                }
                witnesses++;
            }
        }
        return witnesses >= WITNESSES;
    }
}
