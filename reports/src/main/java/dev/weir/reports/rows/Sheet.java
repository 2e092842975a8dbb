package dev.weir.reports.rows;

import dev.weir.client.Weir;
import dev.weir.objects.Entry;
import dev.weir.objects.WeirException;
import dev.weir.reports.Fields;
import dev.weir.reports.Views;
import dev.weir.reports.diff.Sources;
import dev.weir.tables.Row;
import dev.weir.tables.Rows;
import dev.weir.tables.Table;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;

/**
 * Some rows of a stored table, to show.
 *
 * @param more whether the table goes on after the last of them
 */
public record Sheet(Entry version, List<String> columns, List<Line> lines, boolean more) {
    /** A row, with its index from 0. */
    public record Line(int row, List<String> cells) {
        /** As people count, and as polynomials do. */
        public int number() {
            return row + 1;
        }
    }

    static Entry requireTable(Entry version) {
        if (!Sources.isTable(version)) {
            throw WeirException.invalid(version.name() + " is not a CSV or TSV file, so it has no rows");
        }
        return version;
    }

    /** Those of some rows that the table has. It is read no further than the last of them. */
    public static Sheet of(Weir weir, Entry version, Collection<Integer> rows) {
        if (rows.isEmpty()) {
            return new Sheet(version, List.of(), List.of(), false);
        }
        BitSet wanted = new BitSet();
        rows.forEach(wanted::set);
        return Faults.named(() -> {
            Table table = Table.of(Sources.of(weir, requireTable(version)));
            List<Line> lines = new ArrayList<>();
            try (Rows all = table.rows()) {
                for (int index = 0; index < wanted.length() && all.hasNext(); index++) {
                    Row row = all.next();
                    if (wanted.get(index)) {
                        lines.add(new Line(index, row.texts()));
                    }
                }
                return new Sheet(version, table.columns(), lines, all.hasNext());
            }
        });
    }

    /** The first {@code limit} of some rows. */
    public static Sheet of(Weir weir, Entry version, List<Integer> rows, int limit) {
        return of(weir, version, rows.subList(0, Math.min(limit, rows.size())));
    }

    Fields fields() {
        return Views.named(version)
                .with("columns", columns)
                .with(
                        "rows",
                        lines,
                        line -> new Fields().with("row", line.number()).with("values", line.cells));
    }
}
