package dev.weir.reports.diff;

import dev.weir.reports.Fields;
import dev.weir.reports.Words;
import java.util.List;
import java.util.TreeMap;

/** A diff's JSON form. */
public final class DiffFields {
    private DiffFields() {}

    public static Fields of(Diff diff, List<Cause> causes) {
        Fields fields = new Fields()
                .with("same", diff instanceof Diff.Whole whole && whole.same())
                .with("summary", diff.summary())
                .with("total", diff.total())
                .with("causes", causes, Cause::sentence);
        switch (diff) {
            case Diff.Cells table ->
                fields.with("key", table.key())
                        .with("columns", table.columns())
                        .with("rows", table.rows(), row -> of(row, table.columns()));
            case Diff.Lines text ->
                fields.with(
                        "lines",
                        text.lines(),
                        line -> marked(line.mark())
                                .with("before", line.before())
                                .with("after", line.after())
                                .with("text", line.text()));
            case Diff.Files folder ->
                fields.with(
                        "files",
                        folder.files(),
                        file -> marked(file.mark())
                                .with("name", file.name())
                                .with("before", file.before())
                                .with("after", file.after()));
            case Diff.Whole _ -> {}
        }
        return fields;
    }

    private static Fields of(Diff.Row row, List<String> columns) {
        return marked(row.mark())
                .with("row", row.label())
                .with("values", row.cells())
                .with(
                        "cells",
                        List.copyOf(new TreeMap<>(row.old()).entrySet()),
                        cell -> new Fields()
                                .with("column", columnName(columns, cell.getKey()))
                                .with("before", cell.getValue())
                                .with("after", row.cell(cell.getKey())));
    }

    /** A ragged row has fields beyond the last heading. */
    public static String columnName(List<String> columns, int index) {
        return index < columns.size() ? columns.get(index) : "column " + (index + 1);
    }

    private static Fields marked(Diff.Mark mark) {
        return new Fields().with("change", Words.of(mark));
    }
}
