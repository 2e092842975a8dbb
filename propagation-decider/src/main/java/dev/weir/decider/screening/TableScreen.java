package dev.weir.decider.screening;

import dev.weir.tables.CellChange;
import dev.weir.tables.Comparison;
import dev.weir.tables.Row;
import dev.weir.tables.RowChange;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One walk over an update, which brings each new number before the rules of its column. */
final class TableScreen {
    private static final Pattern INFINITY = Pattern.compile("[-+]?inf(inity)?", Pattern.CASE_INSENSITIVE);

    private static final Pattern QUANTITY = Pattern.compile("(-?[0-9]+(?:\\.[0-9]+)?) ?[\\p{L}%°][^0-9]{0,11}");

    private record Column(
            Tally tally, @Nullable Stated stated, @Nullable ColumnScreen screen) {}

    private final Comparison comparison;
    private final @Nullable ShapeScreen shape;
    private final List<Column> columns = new ArrayList<>();

    /** Without a profile, only what is stated is checked. */
    TableScreen(Comparison comparison, @Nullable Profile profile, Map<String, Stated> stated) {
        this.comparison = comparison;
        this.shape = profile == null ? null : new ShapeScreen(comparison, profile.fieldCounts());
        for (String name : comparison.after().columns()) {
            Tally tally = new Tally(comparison);
            columns.add(new Column(
                    tally, stated.get(name), profile == null ? null : screen(name, profile.column(name), tally)));
        }
    }

    List<Finding> findings() {
        Window window = new Window(this::judgeRow);
        comparison.walk(change -> {
            if (!(change instanceof RowChange.Removed)) {
                window.add(change);
            }
        });
        window.finish();
        List<Finding> findings = new ArrayList<>(shape == null ? List.of() : shape.findings());
        for (Column column : columns) {
            if (column.screen() != null) {
                column.screen().finish();
            }
            findings.addAll(column.tally().findings());
        }
        return findings;
    }

    private @Nullable ColumnScreen screen(String name, ColumnProfile profile, Tally tally) {
        boolean growsByNature = profile.isSorted() || comparison.key().contains(name);
        double growth = comparison.rowsAfter() / (double) comparison.rowsBefore();
        return profile.hasSpread() ? new ColumnScreen(profile, growsByNature, growth, tally) : null;
    }

    private void judgeRow(Window window) {
        RowChange change = window.current();
        if (shape != null) {
            shape.see(change);
            if (shape.isMisaligned(change)) {
                return;
            }
        }

        if (change instanceof RowChange.Changed changed) {
            for (CellChange cell : changed.cells()) {
                double value = orInfinity(cell.newNumber(), change.row(), cell.index());
                judge(
                        new Cell(
                                change,
                                cell.index(),
                                cell.oldNumber(),
                                Double.isNaN(value) && !Double.isNaN(cell.oldNumber())
                                        ? beforeUnit(cell.newText())
                                        : value),
                        window);
            }
        } else if (change instanceof RowChange.Added) {
            Row row = change.row();
            for (int i = 0; i < columns.size(); i++) {
                judge(new Cell(change, i, Double.NaN, orInfinity(row.number(i), row, i)), window);
            }
        }
    }

    private void judge(Cell cell, Window window) {
        if (Double.isNaN(cell.value()) || cell.column() >= columns.size()) {
            return;
        }
        Column column = columns.get(cell.column());
        Stated stated = column.stated();
        Breach breach =
                stated == null ? null : Breach.of(cell.old(), cell.value(), uncertainty(stated, cell), stated.range());
        if (breach != null) {
            column.tally().add(breach.rule(), cell, breach.cause());
        } else if (column.screen() != null && !Totals.isTotal(cell.change().row(), comparison.rowsAfter())) {
            column.screen().judge(cell, window);
        }
    }

    /** A row's uncertainty is taken from the accepted version, since a wrong unit would scale the new one too. */
    private double uncertainty(Stated stated, Cell cell) {
        if (stated.uncertainty() instanceof Uncertainty.Constant constant) {
            return constant.u();
        }
        if (stated.uncertainty() instanceof Uncertainty.InColumn source
                && cell.change() instanceof RowChange.Changed changed) {
            int place = comparison.before().columns().indexOf(source.column());
            return place < 0 ? Double.NaN : changed.old().number(place);
        }
        return Double.NaN;
    }

    /** Many programs read "2295 mg" as 2295. */
    private static double beforeUnit(String text) {
        Matcher quantity = QUANTITY.matcher(text);
        return quantity.matches() ? Double.parseDouble(quantity.group(1)) : Double.NaN;
    }

    /** The reader counts "inf" as a word, but it is as far out of range as a value can be. */
    private static double orInfinity(double number, Row row, int column) {
        if (!Double.isNaN(number) || !INFINITY.matcher(row.text(column)).matches()) {
            return number;
        }
        return row.text(column).startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    }
}
