package dev.weir.tables;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** One reading of two matched versions side by side. */
final class Walk {
    private final Table before;
    private final Table after;
    private final Matching matching;
    private final Consumer<RowChange> listener;
    /** For each later column its earlier place, or {@link Matching#ABSENT}. */
    private final int[] columnOrigins;

    private final boolean sameColumns;
    // Both are of places in the earlier version.
    private final BitSet removed = new BitSet();
    private final BitSet rewritten = new BitSet();
    private final ReadAhead readAhead;
    private final Set<Layout> layout = EnumSet.noneOf(Layout.class);
    private int read;
    private int changedRows;
    private long changedCells;

    Walk(Table before, Table after, Matching matching, Consumer<RowChange> listener) {
        this.before = before;
        this.after = after;
        this.matching = matching;
        this.listener = listener;
        this.readAhead = new ReadAhead(before, matching.before().size());
        this.sameColumns = before.columns().equals(after.columns());
        Map<String, Integer> places = new HashMap<>();
        before.columns().forEach(column -> places.put(column, places.size()));
        this.columnOrigins = after.columns().stream()
                .mapToInt(column -> places.getOrDefault(column, Matching.ABSENT))
                .toArray();
    }

    Difference run() {
        findRowsToReread();
        int lastToReread = Math.max(removed.length(), rewritten.length()) - 1;
        try (readAhead;
                Rows earlier = before.rows();
                Rows later = after.rows()) {
            while (later.hasNext()) {
                Row row = later.next();
                int origin = matching.origin(row.index());
                readThrough(earlier, Math.min(origin, lastToReread));
                listener.accept(change(origin, row));
            }
            readThrough(earlier, lastToReread);
        }
        compareFiles();
        // The parser swallows spaces around quotes, so only the bytes themselves can show that those have changed.
        boolean sameBytes = matching.before().framing().checksum()
                == matching.after().framing().checksum();
        noteIf(!sameBytes && difference().isEmpty(), Layout.SPACING);
        return difference();
    }

    private Difference difference() {
        return new Difference(
                matching.key(),
                without(after.columns(), before.columns()),
                without(before.columns(), after.columns()),
                matching.after().size() - matching.matched(),
                removed.cardinality(),
                changedRows,
                changedCells,
                matching.isReordered(),
                Collections.unmodifiableSet(layout));
    }

    private void findRowsToReread() {
        boolean sameMeaning =
                sameColumns && before.dialect().notation() == after.dialect().notation();
        removed.set(0, matching.before().size());
        for (int place = 0; place < matching.after().size(); place++) {
            int origin = matching.origin(place);
            if (origin != Matching.ABSENT) {
                removed.clear(origin);
                if (!sameMeaning || matching.isRewritten(origin)) {
                    rewritten.set(origin);
                }
            }
        }
    }

    private void readThrough(Rows earlier, int place) {
        for (; read <= place; read++) {
            Row row = earlier.next();
            if (removed.get(read)) {
                listener.accept(new RowChange.Removed(row));
            } else if (rewritten.get(read)) {
                readAhead.put(row);
            }
        }
    }

    private RowChange change(int origin, Row row) {
        if (origin == Matching.ABSENT) {
            noteIf(
                    row.width() != after.headerWidth()
                            && row.width() != after.columns().size(),
                    Layout.FIELD_COUNT);
            return new RowChange.Added(row);
        }
        if (!rewritten.get(origin)) {
            return new RowChange.Kept(origin, row);
        }
        Row old = readAhead.take(origin);
        List<CellChange> cells = changedCells(old, row);
        if (cells.isEmpty()) {
            return new RowChange.Kept(origin, row);
        }
        changedRows++;
        changedCells += cells.size();
        return new RowChange.Changed(old, row, Collections.unmodifiableList(cells));
    }

    private List<CellChange> changedCells(Row old, Row row) {
        int expectedGain = sameColumns ? 0 : after.headerWidth() - before.headerWidth();
        noteIf(row.width() - old.width() != expectedGain, Layout.FIELD_COUNT);
        boolean sameNotation = before.dialect().notation() == after.dialect().notation();
        int width = sameColumns ? Math.max(old.width(), row.width()) : columnOrigins.length;
        List<CellChange> cells = new ArrayList<>();
        for (int column = 0; column < width; column++) {
            int origin = sameColumns ? column : columnOrigins[column];
            if (origin == Matching.ABSENT) {
                continue;
            }
            noteIf(old.isQuoted(origin) != row.isQuoted(column), Layout.QUOTING);
            if (sameNotation && old.spelledLike(origin, row, column)) {
                continue;
            }
            CellChange cell = new CellChange(
                    after.columnName(column),
                    column,
                    old.text(origin),
                    row.text(column),
                    old.number(origin),
                    row.number(column));
            boolean sameText = cell.oldText().equals(cell.newText());
            if (sameText && (!cell.isNumeric() || cell.oldNumber() == cell.newNumber())) {
                noteIf(!old.spelledLike(origin, row, column), Layout.SPACING);
            } else if (cell.oldNumber() == cell.newNumber() && old.hasSameNumber(origin, row, column)) {
                layout.add(Layout.NUMBER_SPELLING);
            } else if (!cell.isNumeric() && old.isMissing(origin) && row.isMissing(column)) {
                layout.add(Layout.MISSING_SPELLING);
            } else {
                cells.add(cell);
            }
        }
        return cells;
    }

    private void compareFiles() {
        Framing earlier = matching.before().framing();
        Framing later = matching.after().framing();
        noteIf(earlier.mark() != later.mark(), Layout.BYTE_ORDER_MARK);
        noteIf(!earlier.lineEnds().equals(later.lineEnds()), Layout.LINE_ENDS);
        noteIf(earlier.endsWithNewline() != later.endsWithNewline(), Layout.LINE_ENDS);
        noteIf(before.dialect().separator() != after.dialect().separator(), Layout.SEPARATOR);
        noteIf(before.dialect().notation() != after.dialect().notation(), Layout.DECIMAL_MARK);
        noteIf(before.dialect().paddedQuotes() != after.dialect().paddedQuotes(), Layout.SPACING);
        noteIf(before.titles() != after.titles(), Layout.TITLE_LINES);
        noteIf(sameColumns && before.headerSpelling() != after.headerSpelling(), Layout.HEADER_SPELLING);
        noteIf(matching.before().asides() != matching.after().asides(), Layout.COMMENTS_OR_EMPTY_ROWS);
        int[] shared =
                IntStream.of(columnOrigins).filter(i -> i != Matching.ABSENT).toArray();
        noteIf(IntStream.range(1, shared.length).anyMatch(i -> shared[i] < shared[i - 1]), Layout.COLUMN_ORDER);
    }

    private void noteIf(boolean differs, Layout aspect) {
        if (differs) {
            layout.add(aspect);
        }
    }

    private static List<String> without(List<String> columns, List<String> others) {
        Set<String> excluded = Set.copyOf(others);
        return columns.stream().filter(column -> !excluded.contains(column)).toList();
    }
}
