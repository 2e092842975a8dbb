package dev.weir.decider.factors;

import dev.weir.decider.deferral.StatedUncertainty;
import dev.weir.decider.screening.Uncertainty;
import dev.weir.tables.Row;
import dev.weir.tables.Source;
import dev.weir.tables.Table;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.descriptive.moment.Mean;

/** Sums up the uncertainties of a column's cells as that of one factor. */
final class ColumnUncertainty {
    private ColumnUncertainty() {}

    /**
     * Empty if no number in the column has a positive uncertainty. A negative one is a code for "unknown".
     *
     * @throws IllegalArgumentException if the table lacks the column, or the one that holds its uncertainties
     */
    static Optional<StatedUncertainty> of(Source source, String column, Uncertainty stated) {
        Table table = Table.of(source);
        int values = Site.columnIndex(table, column);
        ToDoubleFunction<Row> uncertainty = reader(table, stated);
        long[] cells = {0};
        Mean variance = new Mean();
        table.forEach(row -> {
            if (!Double.isNaN(row.number(values))) {
                cells[0]++;
                double u = uncertainty.applyAsDouble(row);
                if (u >= 0) {
                    variance.increment(u * u);
                }
            }
        });
        double u = Math.sqrt(variance.getResult());
        return u > 0 && Double.isFinite(u) ? Optional.of(new StatedUncertainty(u, cells[0])) : Optional.empty();
    }

    private static ToDoubleFunction<Row> reader(Table table, Uncertainty stated) {
        if (stated instanceof Uncertainty.InColumn other) {
            int column = Site.columnIndex(table, other.column());
            return row -> row.number(column);
        }
        double u = stated instanceof Uncertainty.Constant constant ? constant.u() : Double.NaN;
        return _ -> u;
    }
}
