package dev.weir.decider.factors;

import dev.weir.tables.Row;
import dev.weir.tables.Rows;
import dev.weir.tables.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A cell of a table, spelled like a JSON pointer: the first cells of its row, then its column. A row is never named by
 * its position, which a new row would silently pass to another.
 */
record CellPath(List<String> leadingCells, String column) {
    /** @param pointer starts with a slash */
    static CellPath parse(String pointer) {
        List<String> parts = Arrays.stream(pointer.substring(1).split("/", -1))
                .map(part -> part.replace("~1", "/").replace("~0", "~"))
                .toList();
        return new CellPath(parts.subList(0, parts.size() - 1), parts.getLast());
    }

    Reading read(String metric, Table table) {
        String missing =
                "The metric " + metric + " is missing: " + table.source().name();
        int index = table.columns().indexOf(column);
        if (index < 0) {
            return new Reading.Missing(missing + " has no column " + column + "; it has " + table.columns() + ".");
        }
        List<Row> rows = firstTwoMatches(table);
        String which = leadingCells.isEmpty() ? "" : " that starts with " + String.join(", ", leadingCells);
        if (rows.isEmpty()) {
            return new Reading.Missing(missing + " has no row" + which + ".");
        }
        if (rows.size() > 1) {
            return new Reading.Missing("The metric " + metric + " is ambiguous: "
                    + table.source().name()
                    + " has more than one row" + which + ". Give the row's first cells before the column, as in /"
                    + String.join(
                            "/",
                            rows.getFirst().texts().stream()
                                    .limit(leadingCells.size() + 1L)
                                    .toList()) + "/"
                    + column + ".");
        }
        Row row = rows.getFirst();
        return Double.isNaN(row.number(index))
                ? new Reading.Missing("The metric " + metric + " is not a number: "
                        + table.source().name() + " has \"" + row.text(index) + "\" under " + column + " on line "
                        + row.line() + ".")
                : new Reading.Value(row.number(index));
    }

    private List<Row> firstTwoMatches(Table table) {
        List<Row> matches = new ArrayList<>();
        try (Rows rows = table.rows()) {
            while (matches.size() < 2 && rows.hasNext()) {
                Row row = rows.next();
                if (IntStream.range(0, leadingCells.size())
                        .allMatch(i -> row.text(i).equals(leadingCells.get(i)))) {
                    matches.add(row);
                }
            }
        }
        return matches;
    }
}
