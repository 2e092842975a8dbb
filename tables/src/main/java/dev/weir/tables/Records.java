package dev.weir.tables;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.weir.tables.UnreadableException.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** One pass of the CSV parser. It gives every record, be it a title, a comment or a row. */
final class Records implements AutoCloseable {
    private final Source source;
    private final RowAssembler assembler;
    private final Framing.Tap bytes;
    private final CsvReader<Row> reader;
    private final Iterator<Row> records;
    private int linesToSkip;

    Records(Source source, Dialect dialect, long firstLine) {
        this.source = source;
        this.linesToSkip = Math.toIntExact(firstLine - 1);
        this.assembler = new RowAssembler(source, dialect.notation());
        try {
            this.bytes = new Framing.Tap(source.bytes().open());
        } catch (IOException e) {
            throw new UncheckedIOException("cannot open " + source.name(), e);
        }
        this.reader = CsvReader.builder()
                .detectBomHeader(true)
                .fieldSeparator(dialect.separator())
                .trimWhitespacesAroundQuotes(dialect.paddedQuotes())
                .allowUnclosedQuote(false)
                .skipEmptyLines(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .maxBufferSize(4 * Table.MAX_FIELD_LENGTH)
                .build(assembler, bytes);
        this.records = reader.iterator();
    }

    /** The next record, or null at the end. */
    @Nullable
    Row next() {
        try {
            if (linesToSkip > 0) {
                reader.skipLines(linesToSkip);
                linesToSkip = 0;
            }
            return records.hasNext() ? records.next() : null;
        } catch (CsvParseException e) {
            throw explain(e);
        }
    }

    /** Complete once the last record has been read. */
    Framing framing() {
        return bytes.framing();
    }

    @Override
    public void close() {
        try {
            reader.close();
        } catch (IOException e) {
            throw new UncheckedIOException("cannot close " + source.name(), e);
        }
    }

    /** The parser wraps whatever is thrown beneath it, the failures of the store included. */
    private RuntimeException explain(CsvParseException failure) {
        Throwable cause = failure.getCause() == null ? failure : failure.getCause();
        if (cause instanceof RuntimeException foreign && !(cause instanceof CsvParseException)) {
            return foreign;
        }
        if (String.valueOf(cause.getMessage()).contains("buffer size")) {
            return assembler.fieldTooLong();
        }
        return new UnreadableException(
                Problem.MALFORMED,
                source,
                assembler.line(),
                "a quoted field is not closed, or goes on after its closing quote; write a quote inside one as \"\"");
    }
}
