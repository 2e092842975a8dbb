package dev.weir.tables;

import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** One pass over a table's rows, in the order of the file. */
public final class Rows implements Iterator<Row>, AutoCloseable {
    private final Records records;
    private final int headerWidth;
    private boolean headerAhead;
    private @Nullable Row next;
    private int count;
    private long asides = Fingerprint.EMPTY;
    private boolean afterAside;

    Rows(Records records, boolean hasHeader, int headerWidth) {
        this.records = records;
        this.headerAhead = hasHeader;
        this.headerWidth = headerWidth;
    }

    @Override
    public boolean hasNext() {
        while (next == null) {
            Row record = records.next();
            if (record == null) {
                return false;
            }
            if (headerAhead) {
                headerAhead = false;
            } else if (isAside(record)) {
                asides = Fingerprint.add(asides, record.fingerprint());
                afterAside = true;
            } else {
                // An aside has a place only if a row follows it, so rows can be added above a footnote.
                asides = afterAside ? Fingerprint.add(asides, count) : asides;
                afterAside = false;
                next = record.at(count++);
            }
        }
        return true;
    }

    @Override
    public Row next() {
        Row row = hasNext() ? next : null;
        if (row == null) {
            throw new NoSuchElementException();
        }
        next = null;
        return row;
    }

    @Override
    public void close() {
        records.close();
    }

    /** Complete once the last row has been read. */
    Matching.Pass pass() {
        return new Matching.Pass(count, records.framing(), asides);
    }

    private boolean isAside(Row record) {
        // Writers quote the first cell of a row whose cells are all empty, to tell it from an empty line.
        if (record.span() == 0 && record.width() == headerWidth && record.isQuoted(0) && !record.isQuoted(1)) {
            return false;
        }
        return !Sample.isFilled(record) || (record.startsWithHash() && record.width() != headerWidth);
    }
}
