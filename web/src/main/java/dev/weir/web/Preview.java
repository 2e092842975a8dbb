package dev.weir.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.client.Weir;
import dev.weir.objects.Entry;
import dev.weir.reports.diff.Sources;
import dev.weir.reports.rows.Sheet;
import dev.weir.tables.Rows;
import dev.weir.tables.Source;
import dev.weir.tables.Table;
import dev.weir.tables.UnreadableException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The start of a file, however large the file is. At most one of the three is there. */
public record Preview(List<String> columns, List<List<String>> rows, String text, boolean image, boolean whole) {
    private static final int BYTES = 64 << 10;
    private static final int ROWS = 50;
    private static final int COLUMNS = 60;
    private static final long LARGEST_IMAGE = 32 << 20;

    public static boolean isImage(Entry version) {
        return Api.imageType(version).isPresent() && version.content().size() <= LARGEST_IMAGE;
    }

    /** The rows, for a version that is a table. */
    public Sheet sheet(Entry version) {
        return new Sheet(
                version,
                columns,
                IntStream.range(0, rows.size())
                        .mapToObj(row -> new Sheet.Line(row, rows.get(row)))
                        .toList(),
                !whole);
    }

    static Preview saying(String text) {
        return new Preview(List.of(), List.of(), "[" + text + "]", false, true);
    }

    static Preview of(Weir weir, Entry version) throws IOException {
        if (isImage(version)) {
            return new Preview(List.of(), List.of(), "", true, true);
        }
        byte[] start;
        try (InputStream bytes = weir.read(version)) {
            start = bytes.readNBytes(BYTES);
        }
        boolean whole = start.length == version.content().size();
        Preview asString =
                new Preview(List.of(), List.of(), Sources.isText(start) ? new String(start, UTF_8) : "", false, whole);
        try {
            return Sources.isTable(version)
                    ? ofTable(Table.of(Source.of(version.name().toString(), start)), whole)
                    : asString;
        } catch (UnreadableException notATable) {
            return asString;
        }
    }

    private static Preview ofTable(Table table, boolean whole) {
        List<List<String>> rows = new ArrayList<>();
        try (Rows all = table.rows()) {
            while (all.hasNext() && rows.size() < ROWS) {
                List<String> cells = all.next().texts();
                // The last row of a part may have been cut short.
                if (whole || all.hasNext()) {
                    rows.add(cells.stream().limit(COLUMNS).toList());
                }
            }
            boolean complete = whole && !all.hasNext() && table.columns().size() <= COLUMNS;
            return new Preview(table.columns().stream().limit(COLUMNS).toList(), rows, "", false, complete);
        }
    }
}
