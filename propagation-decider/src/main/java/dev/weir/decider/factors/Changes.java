package dev.weir.decider.factors;

import dev.weir.decider.deferral.Change;
import dev.weir.decider.deferral.Move;
import dev.weir.tables.Comparison;
import dev.weir.tables.Document;
import dev.weir.tables.Format;
import dev.weir.tables.Table;
import dev.weir.tables.UnreadableException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Turns the difference between two sets of inputs into numbers, or says why numbers cannot describe it. */
public final class Changes {
    private Changes() {}

    /**
     * Reads only the files whose content differs. One that cannot be parsed makes the change uncaptured.
     *
     * @param keys the stated key columns, by file; other tables are matched by their leading columns
     */
    public static Change between(Inputs anchor, Inputs proposed, Map<String, List<String>> keys) {
        Map<String, Move> moves = new HashMap<>();
        for (String name : union(anchor.parameters(), proposed.parameters())) {
            String before = anchor.parameters().get(name);
            String after = proposed.parameters().get(name);
            if (before == null || after == null) {
                return cameOrWent("the parameter " + name, before == null);
            }
            if (!before.equals(after)) {
                Move.Scalar move = new Move.Scalar(Decimal.parse(before), Decimal.parse(after));
                if (Double.isNaN(move.shift()) || move.shift() == 0) {
                    return new Change.Uncaptured("the text of the parameter " + name + " changed");
                }
                moves.put(name, move);
            }
        }
        for (String name : union(anchor.files(), proposed.files())) {
            Input before = anchor.files().get(name);
            Input after = proposed.files().get(name);
            if (before == null || after == null) {
                return cameOrWent(name, before == null);
            }
            if (!before.contentId().equals(after.contentId())) {
                Change change = ofFile(before, after, keys.getOrDefault(name, List.of()));
                if (!(change instanceof Change.Captured captured)) {
                    return change;
                }
                if (captured.moves().isEmpty()) {
                    return new Change.Uncaptured(name + " changed, though none of its numbers did");
                }
                moves.putAll(captured.moves());
            }
        }
        return new Change.Captured(moves);
    }

    private static Change ofFile(Input before, Input after, List<String> key) {
        Format format = Format.of(after.name()).orElse(null);
        if (format == null) {
            return new Change.Uncaptured(after.name() + " changed, and is not a table, JSON or YAML");
        }
        try {
            return format == Format.TABLE
                    ? TableChange.of(Comparison.of(Table.of(before.source()), Table.of(after.source()), key))
                    : ofDocument(after.name(), Document.of(before.source()), Document.of(after.source()));
        } catch (UnreadableException e) {
            return new Change.Uncaptured("an input cannot be compared (" + e.getMessage() + ")");
        }
    }

    private static Change ofDocument(String file, Document before, Document after) {
        if (before.differsBeyondNumbers(after)) {
            return new Change.Uncaptured(file + " changed in more than the values of its numbers");
        }
        Map<String, Move> moves = new HashMap<>();
        before.numbers().forEach((pointer, from) -> {
            double to = after.numbers().getOrDefault(pointer, Double.NaN);
            if (Double.isFinite(from) && from != to) {
                moves.put(FactorName.of(file, pointer), new Move.Scalar(from, to));
            }
        });
        return new Change.Captured(moves);
    }

    private static Change cameOrWent(String input, boolean isNew) {
        return new Change.Uncaptured(input + (isNew ? " is new" : " is gone"));
    }

    private static Set<String> union(Map<String, ?> one, Map<String, ?> other) {
        Set<String> names = new TreeSet<>(one.keySet());
        names.addAll(other.keySet());
        return names;
    }
}
