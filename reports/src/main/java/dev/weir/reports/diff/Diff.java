package dev.weir.reports.diff;

import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How two versions differ. A list in it is the one page that was asked for. */
public sealed interface Diff {
    /** One sentence on the whole. */
    String summary();

    /** How many items there are on all pages. */
    default long total() {
        return 0;
    }

    enum Mark {
        SAME,
        ADDED,
        REMOVED,
        CHANGED
    }

    /** There is nothing to list: the bytes are equal, or they are not text. */
    record Whole(String summary, boolean same) implements Diff {}

    /** The rows that differ, matched by {@code key}. */
    record Cells(String summary, List<String> key, List<String> columns, List<Row> rows, long total) implements Diff {}

    /** A row. {@code old} has the earlier text of each cell that changed, by its place in {@code cells} */
    record Row(Mark mark, String label, List<String> cells, Map<Integer, String> old) {
        public String cell(int index) {
            return index < cells.size() ? cells.get(index) : "";
        }
    }

    /** The lines that differ, with a few around them. */
    record Lines(String summary, List<Line> lines, long total) implements Diff {}

    /** A line, with its number in each version: from 1, or 0 where it is not there. */
    record Line(Mark mark, int before, int after, String text) {}

    record Files(String summary, List<File> files, long total) implements Diff {}

    record File(
            Mark mark,
            Name name,
            @Nullable Entry before,
            @Nullable Entry after) {}
}
