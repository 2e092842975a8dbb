package dev.weir.tables;

/** A way in which two files can differ although their tables hold the same values. */
public enum Layout {
    BYTE_ORDER_MARK("the byte-order mark"),
    SEPARATOR("the separator"),
    DECIMAL_MARK("the decimal mark"),
    LINE_ENDS("the line ends"),
    TITLE_LINES("the lines above the header"),
    HEADER_SPELLING("the spelling of the header"),
    COLUMN_ORDER("the order of the columns"),
    COMMENTS_OR_EMPTY_ROWS("comments or empty rows"),
    FIELD_COUNT("the number of fields in a row"),
    QUOTING("the quoting"),
    SPACING("the spaces around a cell"),
    NUMBER_SPELLING("the spelling of a number"),
    MISSING_SPELLING("the spelling of a missing value");

    private final String description;

    Layout(String description) {
        this.description = description;
    }

    /** Words that fit "... changed". */
    public String description() {
        return description;
    }
}
