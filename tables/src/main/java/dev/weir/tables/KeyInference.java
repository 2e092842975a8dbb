package dev.weir.tables;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the columns that identify a table's rows when nobody has stated them. */
record KeyInference(Table before, Table after) {
    /** Each further column costs a pass, and no real key has this many. */
    private static final int MOST_COLUMNS = 32;

    private static final int SAMPLED_ROWS = 50;

    /** What a column holds, in the order of how likely that makes it part of a key. */
    private enum Holds {
        WORDS,
        WHOLE_NUMBERS,
        FRACTIONS
    }

    /**
     * By the fewest leading columns that tell the rows of both versions apart, and failing that by position. A key
     * that takes in a measurement would show each correction as a row lost and a row gained, so it yields to a better
     * one from the other columns.
     */
    Matching matching() {
        Set<String> kept = Set.copyOf(after.columns());
        List<String> shared = before.columns().stream().filter(kept::contains).toList();
        Matching leading = byFirstOf(shared, shared.size()).orElse(null);
        if (leading == null) {
            return Matching.byKey(before, after, List.of());
        }
        if (leading.key().size() == 1 && leading.matched() == leading.before().size()) {
            return leading;
        }
        Map<String, Holds> holds = sample(shared);
        if (leading.key().stream().noneMatch(column -> holds.get(column) == Holds.FRACTIONS)) {
            return leading;
        }
        List<String> labels = shared.stream()
                .filter(column -> holds.get(column) != Holds.FRACTIONS)
                .sorted(Comparator.comparing(column -> requireNonNull(holds.get(column))))
                .toList();
        return byFirstOf(labels, shared.size())
                .filter(other -> isBetter(other, leading))
                .orElse(leading);
    }

    private static boolean isBetter(Matching one, Matching other) {
        return one.matched() == other.matched()
                ? one.key().size() < other.key().size()
                : one.matched() > other.matched();
    }

    private Optional<Matching> byFirstOf(List<String> candidates, int sharedColumns) {
        for (int width = 1; width <= Math.min(candidates.size(), MOST_COLUMNS); width++) {
            List<String> key = candidates.subList(0, width);
            Attempt attempt = Matching.attempt(before, after, key);
            if (attempt instanceof Matching matching) {
                // A key of every column can show an edit only as one row lost and another gained.
                if (width < sharedColumns || !matching.replacesRowsOneForOne()) {
                    return Optional.of(matching);
                }
            } else if (attempt instanceof Attempt.Duplicate duplicate && duplicate.ofWholeRow()) {
                break;
            }
        }
        return Optional.empty();
    }

    private Map<String, Holds> sample(List<String> columns) {
        Map<String, Holds> holds = new HashMap<>();
        columns.forEach(column -> holds.put(column, Holds.WORDS));
        List<String> all = before.columns();
        try (Rows rows = before.rows()) {
            for (int seen = 0; seen < SAMPLED_ROWS && rows.hasNext(); seen++) {
                Row row = rows.next();
                for (int i = 0; i < Math.min(all.size(), row.width()); i++) {
                    double number = row.number(i);
                    if (!Double.isNaN(number) && holds.get(all.get(i)) != Holds.FRACTIONS) {
                        holds.put(all.get(i), number == Math.rint(number) ? Holds.WHOLE_NUMBERS : Holds.FRACTIONS);
                    }
                }
            }
        }
        return holds;
    }
}
