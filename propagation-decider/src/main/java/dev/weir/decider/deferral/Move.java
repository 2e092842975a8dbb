package dev.weir.decider.deferral;

import java.util.Map;

/** What happened to one factor. */
public sealed interface Move {
    /** A parameter, or a number in a JSON or YAML input. */
    record Scalar(double from, double to) implements Move {
        public double shift() {
            return to - from;
        }

        double low() {
            return Math.min(from, to);
        }

        double high() {
            return Math.max(from, to);
        }

        @Override
        public Map<String, Double> fields() {
            return Map.of("from", from, "to", to);
        }
    }

    /**
     * A numeric column of a table.
     *
     * @param l1 the sum of the sizes of the changes to its old cells
     * @param l2 the root sum of their squares
     * @param mean the change in the column's mean; this and the summaries after it take in new rows too
     * @param trend the change in its least-squares slope against the row number
     * @param min the change in its smallest number
     * @param max the change in its largest
     */
    record Column(double l1, double l2, double mean, double trend, double min, double max) implements Move {
        @Override
        public Map<String, Double> fields() {
            return Map.of("l1", l1, "l2", l2, "mean", mean, "trend", trend, "min", min, "max", max);
        }
    }

    /**
     * Rows added to a table.
     *
     * @param novelty their number, where a row that is k standard deviations from its neighbours counts k times
     */
    record Rows(double count, double novelty) implements Move {
        @Override
        public Map<String, Double> fields() {
            return Map.of("count", count, "novelty", novelty);
        }
    }

    /** A flat form for storage, the same for every kind of move. */
    Map<String, Double> fields();

    /** The inverse of {@link #fields()}. */
    static Move of(Map<String, Double> fields) {
        if (fields.containsKey("from")) {
            return new Scalar(field(fields, "from"), field(fields, "to"));
        }
        if (fields.containsKey("count")) {
            return new Rows(field(fields, "count"), field(fields, "novelty"));
        }
        return new Column(
                field(fields, "l1"),
                field(fields, "l2"),
                field(fields, "mean"),
                field(fields, "trend"),
                field(fields, "min"),
                field(fields, "max"));
    }

    private static double field(Map<String, Double> fields, String name) {
        Double value = fields.get(name);
        if (value == null) {
            throw new IllegalArgumentException("A stored move has no " + name + ": " + fields);
        }
        return value;
    }
}
