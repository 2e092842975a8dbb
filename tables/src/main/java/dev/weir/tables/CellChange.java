package dev.weir.tables;

/**
 * A cell whose value, and not merely its spelling, differs between two versions.
 *
 * @param index the column's place in the later version
 * @param oldNumber NaN unless the cell was a number; likewise {@code newNumber}
 */
public record CellChange(String column, int index, String oldText, String newText, double oldNumber, double newNumber) {
    /** Whether it was a number and still is one. */
    public boolean isNumeric() {
        return !Double.isNaN(oldNumber) && !Double.isNaN(newNumber);
    }
}
