package dev.weir.tables;

import dev.weir.tables.UnreadableException.Problem;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Which row of the earlier version each row of the later one continues. It keeps four bytes and a bit for each row: the
 * index from which it was made is far larger, and inferring a key compares several matchings.
 */
final class Matching implements Attempt {
    static final int ABSENT = -1;

    /**
     * What a pass over one version saw besides the cells.
     *
     * @param asides a fingerprint of the comments and empty rows, with their places
     */
    record Pass(int size, Framing framing, long asides) {}

    private final List<String> key;
    private final Pass before;
    private final Pass after;
    private final int[] origins;
    private final BitSet rewritten;

    private Matching(List<String> key, Pass before, Pass after, int[] origins, BitSet rewritten) {
        this.key = List.copyOf(key);
        this.before = before;
        this.after = after;
        this.origins = origins;
        this.rewritten = rewritten;
    }

    /** With no key columns, a row's key is its place. */
    static Matching byKey(Table before, Table after, List<String> key) {
        Attempt attempt = attempt(before, after, key);
        if (attempt instanceof Duplicate duplicate) {
            Table table = duplicate.table();
            String values = Arrays.stream(table.places(key))
                    .mapToObj(i -> table.columnName(i) + "=" + duplicate.row().text(i))
                    .collect(Collectors.joining(", "));
            throw new UnreadableException(
                    Problem.BAD_KEY,
                    table.source(),
                    duplicate.row().line(),
                    "an earlier row also has " + values + "; add a column to the key, or remove one of the rows");
        }
        return (Matching) attempt;
    }

    /** Reads each version once, and no further than to a duplicate key. */
    static Attempt attempt(Table before, Table after, List<String> key) {
        RowIndex index = new RowIndex();
        int[] columns = before.places(key);
        Pass earlier;
        try (Rows rows = before.rows()) {
            while (rows.hasNext()) {
                Row row = rows.next();
                long content = row.fingerprint();
                int place = index.placeOf(keyOf(row, columns), content);
                if (place != row.index()) {
                    return new Duplicate(before, row, index.content(place) == content);
                }
            }
            earlier = rows.pass();
        }
        return follow(index, earlier, after, key);
    }

    /** The later rows go into the same index, where a place that is reached twice is a duplicate. */
    private static Attempt follow(RowIndex index, Pass earlier, Table after, List<String> key) {
        int[] columns = after.places(key);
        IntStream.Builder origins = IntStream.builder();
        BitSet reached = new BitSet();
        BitSet rewritten = new BitSet();
        int expected = 0;
        try (Rows rows = after.rows()) {
            while (rows.hasNext()) {
                Row row = rows.next();
                long rowKey = keyOf(row, columns);
                long content = row.fingerprint();
                // Rows mostly keep their order, and the next in line is a cheaper guess than a probe.
                int place = index.hasAt(expected, rowKey) ? expected : index.placeOf(rowKey, content);
                if (reached.get(place)) {
                    return new Duplicate(after, row, index.content(place) == content);
                }
                reached.set(place);
                if (index.content(place) != content) {
                    rewritten.set(place);
                    index.setContent(place, content);
                }
                boolean isNew = place >= earlier.size();
                origins.add(isNew ? ABSENT : place);
                expected = isNew ? expected : place + 1;
            }
            return new Matching(key, earlier, rows.pass(), origins.build().toArray(), rewritten);
        }
    }

    private static long keyOf(Row row, int[] columns) {
        return columns.length == 0 ? Fingerprint.add(0, row.index()) : row.fingerprint(columns);
    }

    List<String> key() {
        return key;
    }

    Pass before() {
        return before;
    }

    Pass after() {
        return after;
    }

    /** The earlier place of a later row, or {@link #ABSENT}. */
    int origin(int place) {
        return origins[place];
    }

    /** Whether the later version writes an earlier row in any other way. */
    boolean isRewritten(int origin) {
        return rewritten.get(origin);
    }

    int matched() {
        return (int) Arrays.stream(origins).filter(i -> i != ABSENT).count();
    }

    boolean isReordered() {
        int previous = ABSENT;
        for (int origin : origins) {
            if (origin != ABSENT && origin < previous) {
                return true;
            }
            previous = Math.max(previous, origin);
        }
        return false;
    }

    boolean replacesRowsOneForOne() {
        return before.size() == after.size() && matched() < after.size();
    }
}
