package dev.weir.rows.sql;

import dev.weir.rows.LineageException;
import dev.weir.tables.Row;
import dev.weir.tables.Rows;
import dev.weir.tables.Source;
import dev.weir.tables.Table;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.duckdb.DuckDBAppender;

/**
 * An input in the database. Its rows lie beside their indexes in a table of which the query sees only a view.
 *
 * @param cells an expression for each column, with its name
 */
record LoadedTable(String input, String stored, List<String> columns, String cells, List<StrayWords.Stray> strays) {
    /** NA and its like are NULL among numbers and dates, but stay as they are among text, where NA may be Namibia. */
    static LoadedTable load(Database database, String input, Source file, String stored) {
        Table table = Table.of(file);
        List<ColumnSurvey> surveys = ColumnSurvey.of(table);
        List<CellType> types = surveys.stream().map(ColumnSurvey::type).toList();
        if (types.isEmpty()) {
            throw new LineageException(input + " is empty: it has not even a header");
        }
        List<String> columns =
                IntStream.range(0, types.size()).mapToObj(table::columnName).toList();
        database.execute("CREATE TABLE weir." + stored + " (place INTEGER"
                + IntStream.range(0, types.size())
                        .mapToObj(i -> ", " + Sql.place(i) + " " + types.get(i).sql())
                        .collect(Collectors.joining())
                + ")");
        database.fill(stored, appender -> {
            try (Rows rows = table.rows()) {
                while (rows.hasNext()) {
                    Row row = rows.next();
                    appender.beginRow().append(row.index());
                    for (int column = 0; column < types.size(); column++) {
                        append(appender, types.get(column), row, column);
                    }
                    appender.endRow();
                }
            }
        });
        String cells = IntStream.range(0, types.size())
                .mapToObj(i -> (types.get(i) == CellType.NONE ? "NULL" : "t." + Sql.place(i)) + " AS "
                        + Sql.name(columns.get(i)))
                .collect(Collectors.joining(", "));
        List<StrayWords.Stray> strays = IntStream.range(0, types.size())
                .boxed()
                .flatMap(
                        i -> surveys
                                .get(i)
                                .strayWord()
                                .map(row -> new StrayWords.Stray(input, columns.get(i), row.line()))
                                .stream())
                .toList();
        return new LoadedTable(input, stored, columns, cells, strays);
    }

    String view() {
        return "SELECT " + cells + " FROM weir." + stored + " AS t";
    }

    /** The view with each row's variable after its cells. */
    String annotated(int scan) {
        return "SELECT " + cells + ", " + Annotation.variable(scan, "t.place") + " FROM weir." + stored + " AS t";
    }

    private static void append(DuckDBAppender appender, CellType type, Row row, int column) throws SQLException {
        if (type == CellType.TEXT ? row.text(column).isEmpty() : row.isMissing(column)) {
            appender.appendNull();
            return;
        }
        switch (type) {
            case WHOLE -> appender.append(Long.parseLong(row.text(column)));
            case NUMBER -> appender.append(row.number(column));
            case DATE -> appender.append(LocalDate.parse(row.text(column)));
            case TEXT -> appender.append(row.text(column));
            case NONE -> appender.appendNull();
        }
    }
}
