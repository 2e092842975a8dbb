package dev.weir.decider.factors;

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

    private final Deque<Row> neighbours = new ArrayDeque<>();
    private final List<Row> waiting = new ArrayList<>();
    private double novelty;

    void oldRow(Row row) {
        if (neighbours.size() == NEIGHBOURS) {
            weighWaiting();
            neighbours.removeFirst();
        }
        neighbours.addLast(row);
    }

    void newRow(Row row) {
        waiting.add(row);
        if (neighbours.size() == NEIGHBOURS) {
            weighWaiting();
        }
    }

    /** Infinite if a new row has a cell that its neighbours give no scale for. Call it after the last row. */
    double novelty() {
        weighWaiting();
        return novelty;
    }

    private void weighWaiting() {
        for (Row row : waiting) {
            double deviation = 1;
            for (int column = 0; column < row.width(); column++) {
                deviation = Math.max(deviation, deviation(row, column));
            }
            novelty += deviation;
        }
        waiting.clear();
    }

    private double deviation(Row row, int column) {
        double[] values = neighbours.stream()
                .mapToDouble(neighbour -> neighbour.number(column))
                .filter(Double::isFinite)
                .toArray();
        double value = row.number(column);
        if (Double.isNaN(value)) {
            boolean ordinary = values.length == 0 || (row.isMissing(column) && values.length < neighbours.size());
            return ordinary ? 0 : Double.POSITIVE_INFINITY;
        }
        if (values.length == 0) {
            return Double.POSITIVE_INFINITY;
        }
        if (StatUtils.min(values) == StatUtils.max(values)) {
            return value == values[0] ? 0 : Double.POSITIVE_INFINITY;
        }
        return Math.abs(value - StatUtils.mean(values)) / Math.sqrt(StatUtils.variance(values));
    }
}
