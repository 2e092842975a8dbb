package dev.weir.tables;

/**
 * How a table's cells are written.
 *
 * @param paddedQuotes whether spaces come between a separator and an opening quote
 */
record Dialect(char separator, Notation notation, boolean paddedQuotes) {}
