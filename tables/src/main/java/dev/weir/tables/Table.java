package dev.weir.tables;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A CSV or TSV file whose separator, decimal mark and header have been inferred from its first thousand lines. It
 * holds no rows and nothing open: each pass streams the source again.
 *
 * <p>Text is UTF-8, or what a byte-order mark says. Fields are separated by commas, semicolons, tabs or bars. Titles
 * above the header, {@code #} comments and empty rows are not rows. Whatever reads may throw {@link
 * UnreadableException}.
 */
public final class Table {
    static final int MAX_COLUMNS = 100_000;
    static final int MAX_FIELD_LENGTH = 1 << 20;
    static final int MAX_ROW_LENGTH = 1 << 22;

    private final Source source;
    private final Dialect dialect;
    private final Heading heading;
    private final @Nullable Row header;
    private final int headerWidth;
    private final List<String> columns;
    private final long titles;

    private Table(Source source, List<String> earlierColumns) {
        Sample sample = Sample.of(source);
        this.source = source;
        this.heading = Heading.of(sample);
        this.dialect = sample.dialect(heading.line());
        this.titles = sample.records().stream()
                .filter(record -> record.line() < heading.line())
                .mapToLong(Row::fingerprint)
                .reduce(Fingerprint.EMPTY, Fingerprint::add);
        try (Records records = records()) {
            this.header = heading.hasHeader() ? records.next() : null;
        }
        this.headerWidth = header == null ? sample.usual(Row::width) : header.width();
        // A separator at the end of every line adds a field but no column.
        int named = header == null ? 0 : header.span();
        List<String> own = name(
                header, header != null && dialect.paddedQuotes() ? named : Math.max(named, sample.usual(Row::span)));
        this.columns = earlierColumns.isEmpty() ? own : Renaming.byCaseOrPlace(own, earlierColumns);
    }

    private Table(Table table, List<String> columns) {
        this.source = table.source;
        this.dialect = table.dialect;
        this.heading = table.heading;
        this.header = table.header;
        this.headerWidth = table.headerWidth;
        this.titles = table.titles;
        this.columns = columns;
    }

    /** Reads a later version of a table. A column whose heading alone has changed goes by its earlier name. */
    public static Table succeeding(Table earlier, Source source) {
        return new Table(source, earlier.columns);
    }

    /** Reads the start of the source. An empty file is a table without columns or rows. */
    public static Table of(Source source) {
        return new Table(source, List.of());
    }

    public Source source() {
        return source;
    }

    /** Distinct names. A column without a heading is "column 3", and a second "Mean" is "Mean (2)". */
    public List<String> columns() {
        return columns;
    }

    /** As in {@link #columns}, but also for the surplus fields of a ragged row. */
    public String columnName(int column) {
        return column < columns.size() ? columns.get(column) : unnamed(column);
    }

    /** The number of fields in the header or, where there is none, in most rows. */
    public int headerWidth() {
        return headerWidth;
    }

    /** Starts a pass over the rows, which the caller closes. */
    public Rows rows() {
        return new Rows(records(), heading.hasHeader(), headerWidth);
    }

    public void forEach(Consumer<Row> action) {
        try (Rows rows = rows()) {
            rows.forEachRemaining(action);
        }
    }

    /** This table, with each heading in the letter case that another version gives it. */
    Table casedLike(Table other) {
        return columns.equals(other.columns) ? this : new Table(this, Renaming.byCase(columns, other.columns));
    }

    /** The places of a key's columns. */
    int[] places(List<String> key) {
        for (String column : key) {
            if (!columns.contains(column)) {
                throw new UnreadableException(
                        UnreadableException.Problem.BAD_KEY,
                        source,
                        "the key names the column " + column + ", but the columns are " + columns);
            }
        }
        return key.stream().mapToInt(columns::indexOf).toArray();
    }

    Dialect dialect() {
        return dialect;
    }

    /** A fingerprint of the lines above the header. */
    long titles() {
        return titles;
    }

    /** A fingerprint of the header as it was written. */
    long headerSpelling() {
        return header == null ? Fingerprint.EMPTY : header.fingerprint();
    }

    private Records records() {
        return new Records(source, dialect, heading.line());
    }

    private static List<String> name(@Nullable Row header, int count) {
        List<String> headings = new ArrayList<>(header == null ? List.of() : header.texts());
        if (header != null && header.isPlainlyComment() && headings.getFirst().length() > 1) {
            headings.set(0, headings.getFirst().substring(1).strip());
        }
        Set<String> names = new LinkedHashSet<>();
        Map<String, Integer> copies = new HashMap<>();
        for (int i = 0; i < count; i++) {
            String name = i < headings.size() && !headings.get(i).isEmpty() ? headings.get(i) : unnamed(i);
            String distinct = name;
            while (!names.add(distinct)) {
                distinct = name + " (" + (copies.merge(name, 1, Integer::sum) + 1) + ")";
            }
        }
        return List.copyOf(names);
    }

    private static String unnamed(int column) {
        return "column " + (column + 1);
    }
}
