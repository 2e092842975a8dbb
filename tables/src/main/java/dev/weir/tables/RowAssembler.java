package dev.weir.tables;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import dev.weir.tables.UnreadableException.Problem;
import java.util.Arrays;

/** Packs the fields that the parser finds into rows, and enforces the limits. */
final class RowAssembler extends AbstractBaseCsvCallbackHandler<Row> {
    private static final char UNDECODABLE = '\ufffd';

    private final Source source;
    private final Notation notation;
    private char[] text = new char[256];
    private int[] bounds = new int[16];
    private int length;
    private int width;

    RowAssembler(Source source, Notation notation) {
        this.source = source;
        this.notation = notation;
    }

    long line() {
        return getStartingLineNumber();
    }

    @Override
    protected void handleBegin(long line) {
        length = 0;
        width = 0;
    }

    @Override
    protected void handleField(int column, char[] buffer, int offset, int count, boolean quoted) {
        if (column >= Table.MAX_COLUMNS) {
            throw tooLarge("a row has more than " + Table.MAX_COLUMNS + " columns");
        }
        if (count > Table.MAX_FIELD_LENGTH) {
            throw fieldTooLong();
        }
        if (length + count > Table.MAX_ROW_LENGTH) {
            throw tooLarge("a row is longer than " + Table.MAX_ROW_LENGTH + " characters");
        }
        if (length + count > text.length) {
            text = Arrays.copyOf(text, 2 * (length + count));
        }
        if (width == bounds.length) {
            bounds = Arrays.copyOf(bounds, 2 * width);
        }
        for (int i = 0; i < count; i++) {
            char c = buffer[offset + i];
            // Two different undecodable bytes would compare as equal, and so hide a change.
            if (c == UNDECODABLE || c == 0) {
                String cause = c == 0 ? "there is a NUL byte, so this is not UTF-8 text" : "this is not UTF-8 text";
                throw new UnreadableException(Problem.NOT_TEXT, source, line(), cause + "; save it as UTF-8");
            }
            text[length + i] = c;
        }
        length += count;
        bounds[width++] = length << 1 | (quoted ? 1 : 0);
    }

    @Override
    protected Row buildRecord() {
        return new Row(Arrays.copyOf(text, length), Arrays.copyOf(bounds, width), notation, line(), 0);
    }

    UnreadableException fieldTooLong() {
        return tooLarge("a field is longer than " + Table.MAX_FIELD_LENGTH + " characters; is a quote left open?");
    }

    private UnreadableException tooLarge(String cause) {
        return new UnreadableException(Problem.TOO_LARGE, source, line(), cause);
    }
}
