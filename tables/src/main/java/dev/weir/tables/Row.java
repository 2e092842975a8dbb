package dev.weir.tables;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/** One row of a table. Immutable. Columns count from 0, and a cell beyond the end of a short row is empty. */
public final class Row {
    private static final Set<String> MISSING = Set.of("", "na", "n/a", "#n/a", "nan", "null", "none", "-");

    /** A decimal of this many digits survives the trip through a double. */
    private static final int EXACT_DIGITS = 15;

    // Two arrays rather than a string for each cell: most cells of a large table are only hashed or parsed.
    private final char[] text;
    /** For each cell, twice its end in the text, plus one if it was quoted. */
    private final int[] bounds;

    private final Notation notation;
    private final long line;
    private final int index;

    Row(char[] text, int[] bounds, Notation notation, long line, int index) {
        this.text = text;
        this.bounds = bounds;
        this.notation = notation;
        this.line = line;
        this.index = index;
    }

    /** Its place among the table's rows, from 0. Titles, the header, comments and empty rows do not count. */
    public int index() {
        return index;
    }

    /** The line of the file on which it starts, from 1. */
    public long line() {
        return line;
    }

    /** How many fields it has, which in a ragged table need not be as many as the header. */
    public int width() {
        return bounds.length;
    }

    /** A cell without its quotes and the spaces around it. */
    public String text(int column) {
        int from = start(column);
        return new String(text, from, end(column, from) - from);
    }

    /** What {@link #text} gives for a cell that was written with this text. */
    public static String trim(String written) {
        int from = 0;
        int to = written.length();
        while (from < to && isSpace(written.charAt(from))) {
            from++;
        }
        while (to > from && isSpace(written.charAt(to - 1))) {
            to--;
        }
        return written.substring(from, to);
    }

    public List<String> texts() {
        return IntStream.range(0, width()).mapToObj(this::text).toList();
    }

    /** A cell's value if it is a finite number in the table's notation, and otherwise NaN. */
    public double number(int column) {
        int from = start(column);
        return notation.parse(text, from, end(column, from));
    }

    /** Whether a cell is empty, or says NA, N/A, #N/A, NaN, null, None or a dash, in any case. */
    public boolean isMissing(int column) {
        int from = start(column);
        return end(column, from) - from <= 4 && MISSING.contains(text(column).toLowerCase(Locale.ROOT));
    }

    @Override
    public String toString() {
        return "line " + line + " " + texts();
    }

    Row at(int place) {
        return new Row(text, bounds, notation, line, place);
    }

    int packedSize() {
        return Long.BYTES + Integer.BYTES * (1 + bounds.length) + Character.BYTES * text.length;
    }

    /** All but its notation and its index, for {@link #unpack}. */
    byte[] pack() {
        ByteBuffer packed = ByteBuffer.allocate(packedSize()).putLong(line).putInt(bounds.length);
        for (int bound : bounds) {
            packed.putInt(bound);
        }
        packed.asCharBuffer().put(text);
        return packed.array();
    }

    static Row unpack(ByteBuffer packed, Notation notation, int index) {
        long line = packed.getLong();
        int[] bounds = new int[packed.getInt()];
        Arrays.setAll(bounds, _ -> packed.getInt());
        char[] text = new char[packed.remaining() / Character.BYTES];
        packed.asCharBuffer().get(text);
        return new Row(text, bounds, notation, line, index);
    }

    boolean isQuoted(int column) {
        return column < bounds.length && (bounds[column] & 1) == 1;
    }

    /** The width without trailing empty cells, which spreadsheets add to titles and to empty rows. */
    int span() {
        int span = width();
        while (span > 0 && start(span - 1) == rawEnd(span - 1)) {
            span--;
        }
        return span;
    }

    boolean startsWithHash() {
        return rawEnd(0) > 0 && text[0] == '#' && !isQuoted(0);
    }

    /** A hash that stands alone or starts a rule; in #12, #N/A and #ff0000 it may be part of a cell. */
    boolean isPlainlyComment() {
        return startsWithHash() && (rawEnd(0) == 1 || !Character.isLetterOrDigit(text[1]));
    }

    boolean isPadded(int column) {
        return rawStart(column) < rawEnd(column) && text[rawStart(column)] == ' ';
    }

    boolean spelledLike(int column, Row other, int otherColumn) {
        return Arrays.equals(
                text,
                rawStart(column),
                rawEnd(column),
                other.text,
                other.rawStart(otherColumn),
                other.rawEnd(otherColumn));
    }

    boolean hasSameNumber(int column, Row other, int otherColumn) {
        return number(column) == other.number(otherColumn) && exact(column).compareTo(other.exact(otherColumn)) == 0;
    }

    /** Covers the cells as they were written, with their quoting and spaces. */
    long fingerprint() {
        long fingerprint = Fingerprint.add(Fingerprint.EMPTY, text, 0, text.length);
        for (int bound : bounds) {
            fingerprint = Fingerprint.add(fingerprint, bound);
        }
        return fingerprint;
    }

    /** Covers what some cells mean, so that 1980 and 1980.0 are one key but two long serial numbers are not. */
    long fingerprint(int[] columns) {
        long fingerprint = Fingerprint.EMPTY;
        for (int column : columns) {
            int from = start(column);
            int to = end(column, from);
            double number = to - from <= EXACT_DIGITS ? notation.parse(text, from, to) : Double.NaN;
            fingerprint = Double.isNaN(number)
                    ? Fingerprint.add(fingerprint, text, from, to)
                    : Fingerprint.add(~fingerprint, Double.doubleToLongBits(number + 0.0));
        }
        return fingerprint;
    }

    private BigDecimal exact(int column) {
        int from = start(column);
        return notation.exact(text, from, end(column, from));
    }

    private int rawStart(int column) {
        return column == 0 ? 0 : rawEnd(column - 1);
    }

    private int rawEnd(int column) {
        return column < bounds.length ? bounds[column] >>> 1 : text.length;
    }

    private int start(int column) {
        int from = rawStart(column);
        int to = rawEnd(column);
        while (from < to && isSpace(text[from])) {
            from++;
        }
        return from;
    }

    private int end(int column, int start) {
        int to = rawEnd(column);
        while (to > start && isSpace(text[to - 1])) {
            to--;
        }
        return to;
    }

    private static boolean isSpace(char c) {
        return c <= ' ' || c == '\u00a0';
    }
}
