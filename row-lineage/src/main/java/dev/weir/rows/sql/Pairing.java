package dev.weir.rows.sql;

import dev.weir.tables.Table;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Pairs stored rows with replayed ones by their values, and refuses to guess where the two disagree. */
final class Pairing {
    private final Likeness likeness;

    // Both are by key, and then by all cells.
    private final Map<List<String>, Map<List<String>, List<Integer>>> stored = new HashMap<>();
    private final Map<List<String>, Map<List<String>, List<String>>> replayed = new HashMap<>();

    /** Gathers, from both sides, all rows that have the key of one of some rows. */
    Pairing(Replay replay, Table output, Collection<List<String>> rows) {
        this.likeness = replay.likeness();
        Set<List<String>> keys = rows.stream().map(likeness::key).collect(Collectors.toSet());
        if (!keys.isEmpty()) {
            output.forEach(row -> add(stored, keys, likeness.cells(row), row.index()));
            replay.forEachLike(rows, made -> add(replayed, keys, made.cells(), made.annotation()));
        }
    }

    /** The annotation of each copy of a stored row. */
    List<String> annotations(List<String> storedRow) {
        return partners(storedRow, stored, replayed);
    }

    /** The index of every stored row of which some copy has an annotation that passes a test. */
    List<Integer> indexes(Predicate<String> test) {
        return replayed.values().stream()
                .flatMap(rows -> rows.entrySet().stream())
                .filter(row -> row.getValue().stream().anyMatch(test))
                .flatMap(row -> partners(row.getKey(), replayed, stored).stream())
                .toList();
    }

    static InexactException disagreement() {
        return new InexactException(
                "running the SQL again does not give the stored rows, so only whole inputs can be named");
    }

    private <A, B> List<B> partners(
            List<String> row,
            Map<List<String>, Map<List<String>, List<A>>> own,
            Map<List<String>, Map<List<String>, List<B>>> other) {
        Map<List<String>, List<A>> here = own.getOrDefault(likeness.key(row), Map.of());
        Map<List<String>, List<B>> there = other.getOrDefault(likeness.key(row), Map.of());
        int copies = here.getOrDefault(row, List.of()).size();
        List<B> equal = there.getOrDefault(row, List.of());
        if (copies > 0 && equal.size() == copies) {
            return equal;
        }
        List<B> near = near(row, there);
        if (copies == 0 || near.size() != copies || near(row, here).size() != copies) {
            throw disagreement();
        }
        return near;
    }

    private <T> List<T> near(List<String> row, Map<List<String>, List<T>> rows) {
        return rows.entrySet().stream()
                .filter(entry -> likeness.isNear(row, entry.getKey()))
                .flatMap(entry -> entry.getValue().stream())
                .toList();
    }

    private <T> void add(
            Map<List<String>, Map<List<String>, List<T>>> side, Set<List<String>> keys, List<String> cells, T value) {
        List<String> key = likeness.key(cells);
        if (keys.contains(key)) {
            side.computeIfAbsent(key, _ -> new HashMap<>())
                    .computeIfAbsent(cells, _ -> new ArrayList<>())
                    .add(value);
        }
    }
}
