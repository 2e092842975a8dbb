package dev.weir.tables;

/** What comes of matching two versions by some columns. */
sealed interface Attempt permits Matching, Attempt.Duplicate {
    /** The first row whose key an earlier row of its version has too. */
    record Duplicate(Table table, Row row, boolean ofWholeRow) implements Attempt {}
}
