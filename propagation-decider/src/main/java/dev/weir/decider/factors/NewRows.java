package dev.weir.decider.factors;

import dev.weir.tables.Comparison;
import dev.weir.tables.Row;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.apache.commons.math3.stat.StatUtils;

/**
 * Weighs the new rows of a table by how unlike their neighbours they are, so that a record high does not pass for one
 * more ordinary row. The neighbours are the old rows just above, and near the top also those below.
 */
final class NewRows {
    private static final int NEIGHBOURS = 20;

    private final Deque<Row> neighbours;
    /** By column. A run of new rows has the same neighbours throughout. */
    private final List<Scale> scales = new ArrayList<>();

    private int oldRows;
    private double novelty;

    /** The first neighbours are read ahead, so that no new row above them has to wait in memory. */
    NewRows(Comparison comparison) {
        neighbours = new ArrayDeque<>(comparison.firstContinued(NEIGHBOURS));
    }

    void oldRow(Row row) {
        if (++oldRows > NEIGHBOURS) {
            neighbours.removeFirst();
            neighbours.addLast(row);
            scales.clear();
        }
    }

    void newRow(Row row) {
        double deviation = 1;
        for (int column = 0; column < row.width(); column++) {
            if (column == scales.size()) {
                scales.add(scale(column));
            }
            deviation = Math.max(deviation, deviation(row, column, scales.get(column)));
        }
        novelty += deviation;
    }

    /** Infinite if a new row has a cell that its neighbours give no scale for. */
    double novelty() {
        return novelty;
    }

    private Scale scale(int column) {
        double[] values = neighbours.stream()
                .mapToDouble(neighbour -> neighbour.number(column))
                .filter(Double::isFinite)
                .toArray();
        return StatUtils.min(values) == StatUtils.max(values)
                ? new Scale(values.length, values[0], 0)
                : new Scale(values.length, StatUtils.mean(values), Math.sqrt(StatUtils.variance(values)));
    }

    private double deviation(Row row, int column, Scale scale) {
        double value = row.number(column);
        if (Double.isNaN(value)) {
            boolean ordinary = scale.count() == 0 || (row.isMissing(column) && scale.count() < neighbours.size());
            return ordinary ? 0 : Double.POSITIVE_INFINITY;
        }
        if (scale.count() == 0) {
            return Double.POSITIVE_INFINITY;
        }
        return value == scale.mean() ? 0 : Math.abs(value - scale.mean()) / scale.sd();
    }

    /** The numbers that the neighbours have in one column. Without any, their mean and deviation are NaN. */
    private record Scale(int count, double mean, double sd) {}
}
