package dev.weir.tables;

import dev.weir.tables.UnreadableException.Problem;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where a table starts, below any titles, notes and comments.
 *
 * @param line the line of the header or, if there is none, of the first row
 */
record Heading(long line, boolean hasHeader) {
    private static final int MAX_NOTES = 30;

    static Heading of(Sample sample) {
        List<Row> filled = sample.filled();
        if (filled.isEmpty()) {
            return new Heading(1, false);
        }
        int span = sample.usual(Row::span);
        int first = firstFull(filled, span);
        Row full = filled.get(first);
        Row above = above(sample, full);
        if (!Sample.hasNumber(full)) {
            boolean grouping =
                    first + 2 < filled.size() && groupsColumns(full, filled.get(first + 1), filled.get(first + 2));
            return new Heading(filled.get(grouping ? first + 1 : first).line(), true);
        }
        if (above != null && namesColumns(above, span)) {
            return new Heading(above.line(), true);
        }
        if (first + 1 < filled.size() && namesColumnsWithNumbers(full, filled.get(first + 1))) {
            return new Heading(full.line(), true);
        }
        if (above != null && above.width() == 1 && Sample.isFilled(above) && mayBeDecimalCommas(sample, first)) {
            throw new UnreadableException(
                    Problem.AMBIGUOUS,
                    sample.source(),
                    full.line(),
                    String.join(",", full.texts()) + " may be one number with a decimal comma or two columns;"
                            + " use decimal points, or give each column a heading");
        }
        return new Heading(full.line(), false);
    }

    /** The first record as wide as the rows, unless it belongs to a block of notes that a gap sets apart. */
    private static int firstFull(List<Row> filled, int span) {
        int first = 0;
        while (filled.get(first).span() < span
                || (filled.get(first).startsWithHash() && filled.get(first).span() > span)) {
            first++;
        }
        for (int i = first + 1; i < Math.min(first + MAX_NOTES, filled.size() - 1); i++) {
            Row row = filled.get(i);
            if (row.line() > filled.get(i - 1).line() + 1) {
                boolean startsTable = row.span() >= span && isAllWords(row) && Sample.hasNumber(filled.get(i + 1));
                return startsTable && !isAllNumbersBelow(filled, first, i) ? i : first;
            }
        }
        return first;
    }

    /** A header with rows of numbers under it is a table already, and what follows the gap is not its header. */
    private static boolean isAllNumbersBelow(List<Row> filled, int header, int gap) {
        return gap - header > 2 && filled.subList(header + 1, gap).stream().allMatch(Sample::hasNumber);
    }

    private static @Nullable Row above(Sample sample, Row row) {
        int index = sample.records().indexOf(row);
        return index == 0 ? null : sample.records().get(index - 1);
    }

    /** A header may be a comment, as NumPy writes it, or have fewer names than the rows have fields. */
    private static boolean namesColumns(Row row, int span) {
        boolean fits = row.isPlainlyComment() ? row.span() == span && span > 1 : 2 * row.span() > span;
        return fits && !Sample.hasNumber(row);
    }

    /** Merged cells above the real header are saved as a line with gaps or repeats. */
    private static boolean groupsColumns(Row row, Row below, Row firstRow) {
        long groups =
                row.texts().stream().filter(text -> !text.isEmpty()).distinct().count();
        boolean merged = !row.text(0).isEmpty()
                && groups < below.texts().stream().distinct().count();
        return merged && isAllWords(below) && Sample.hasNumber(firstRow);
    }

    /** A word above a number, or a label followed by rising whole numbers such as years. */
    private static boolean namesColumnsWithNumbers(Row row, Row below) {
        boolean wordAboveNumber =
                IntStream.range(0, row.span()).anyMatch(i -> isWord(row, i) && Sample.isNumber(below.text(i)));
        boolean rising = row.span() > 2
                && !Sample.isNumber(row.text(0))
                && IntStream.range(2, row.span()).allMatch(i -> row.number(i) == Math.rint(row.number(i - 1)) + 1);
        return wordAboveNumber || rising;
    }

    private static boolean mayBeDecimalCommas(Sample sample, int first) {
        return sample.separator() == ','
                && sample.filled().stream()
                        .skip(first)
                        .allMatch(row -> Notation.DECIMAL_COMMA.reads(String.join(",", row.texts())));
    }

    private static boolean isAllWords(Row row) {
        return IntStream.range(0, row.span()).allMatch(i -> isWord(row, i));
    }

    private static boolean isWord(Row row, int column) {
        return !row.isMissing(column) && !Sample.isNumber(row.text(column));
    }
}
