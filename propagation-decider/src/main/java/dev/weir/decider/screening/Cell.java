package dev.weir.decider.screening;

import dev.weir.tables.RowChange;

/**
 * A number that an update brings, in a new row or in place of something else.
 *
 * @param column its place in the update
 * @param old the number that it replaces, or NaN
 */
record Cell(RowChange change, int column, double old, double value) {
    boolean isInNewRow() {
        return change instanceof RowChange.Added;
    }

    double jump() {
        return Math.abs(value - old);
    }

    String text() {
        return change.row().text(column);
    }
}
