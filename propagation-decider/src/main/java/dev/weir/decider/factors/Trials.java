package dev.weir.decider.factors;

import dev.weir.decider.deferral.Perturbation;
import dev.weir.decider.screening.Range;
import dev.weir.tables.Document;
import dev.weir.tables.Rewrite;
import dev.weir.tables.Row;
import dev.weir.tables.Rows;
import dev.weir.tables.Table;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongToDoubleFunction;

/**
 * Makes the inputs for calibration and sensitivity runs: a factor is moved, and every other byte stays. Each method
 * throws {@link IllegalArgumentException}, naming the factor, if the inputs have no such number.
 */
final class Trials {
    private Trials() {}

    /** The value of a parameter, or of a number in a JSON or YAML file. */
    static double value(Inputs inputs, String scalar) {
        String parameter = inputs.parameters().get(scalar);
        double value = parameter == null ? valueAt(Site.of(inputs, scalar)) : Decimal.parse(parameter);
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException("The factor " + scalar + " is not a single finite number");
        }
        return value;
    }

    private static double valueAt(Site site) {
        return site.isColumn()
                ? Double.NaN
                : Document.of(site.file().source()).numbers().getOrDefault(site.within(), Double.NaN);
    }

    static Inputs set(Inputs inputs, String scalar, double value) {
        if (value(inputs, scalar) == value) {
            return inputs;
        }
        String parameter = inputs.parameters().get(scalar);
        if (parameter != null) {
            return inputs.withParameter(scalar, Rewrite.spell(value, parameter));
        }
        Site site = Site.of(inputs, scalar);
        return inputs.withFile(site.file().name(), Rewrite.number(site.file().source(), site.within(), value));
    }

    /** Adds to each number of a column what the function gives for its place among them, from 0. */
    static Inputs shiftCells(Inputs inputs, String column, LongToDoubleFunction shifts, Range range) {
        Site site = Site.of(inputs, column);
        Table table = Table.of(site.file().source());
        int index = Site.columnIndex(table, site.within());
        Map<Integer, Double> values = new HashMap<>();
        try (Rows rows = table.rows()) {
            for (long cell = 0; rows.hasNext(); ) {
                Row row = rows.next();
                double shift = Double.isNaN(row.number(index)) ? 0 : shifts.applyAsDouble(cell++);
                if (shift != 0) {
                    values.put(row.index(), shifted(row.number(index), shift, range));
                }
            }
        }
        return inputs.withFile(site.file().name(), Rewrite.cells(table, index, values));
    }

    static Inputs perturb(Inputs inputs, Perturbation perturbation, Range range) {
        String factor = perturbation.factor();
        return isColumn(inputs, factor)
                ? shiftCells(inputs, factor, perturbation::shift, range)
                : set(inputs, factor, shifted(value(inputs, factor), perturbation.shift(0), range));
    }

    static boolean isColumn(Inputs inputs, String factor) {
        return !inputs.parameters().containsKey(factor)
                && Site.of(inputs, factor).isColumn();
    }

    /** A value that is outside its range already is an approved one, or a code for "missing", and is not pulled in. */
    private static double shifted(double value, double shift, Range range) {
        return Math.max(Math.min(range.low(), value), Math.min(value + shift, Math.max(range.high(), value)));
    }
}
