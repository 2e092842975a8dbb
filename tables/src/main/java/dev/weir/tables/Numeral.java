package dev.weir.tables;

/**
 * A number as it stands in a document.
 *
 * @param end the offset just past its spelling, in the unit that its parser counts in
 */
record Numeral(String pointer, double value, String spelling, long end) {
    long start() {
        return end - spelling.length();
    }
}
