package dev.weir.rows.sql;

import dev.weir.rows.Cells;
import java.time.DateTimeException;
import java.time.LocalDate;

/** The narrowest SQL type that holds some cells without loss. */
enum CellType {
    /** Of a column without values. It takes whatever type the query needs. */
    NONE("INTEGER"),
    WHOLE("BIGINT"),
    NUMBER("DOUBLE"),
    DATE("DATE"),
    TEXT("VARCHAR");

    private static final int MAX_DIGITS = 18;
    private static final int DATE_LENGTH = "2000-01-01".length();

    private final String sql;

    CellType(String sql) {
        this.sql = sql;
    }

    static CellType of(String text, boolean isNumber) {
        if (!isNumber) {
            return isDate(text) ? DATE : TEXT;
        }
        if (Cells.isCode(text)) {
            return TEXT;
        }
        int start = text.charAt(0) == '-' || text.charAt(0) == '+' ? 1 : 0;
        for (int i = start; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return NUMBER;
            }
        }
        return text.length() - start > MAX_DIGITS ? TEXT : WHOLE;
    }

    CellType with(CellType other) {
        if (this == NONE || this == other) {
            return other;
        }
        return (this == WHOLE && other == NUMBER) || (this == NUMBER && other == WHOLE) ? NUMBER : TEXT;
    }

    String sql() {
        return sql;
    }

    private static boolean isDate(String text) {
        if (text.length() != DATE_LENGTH || text.charAt(4) != '-' || text.charAt(7) != '-') {
            return false;
        }
        try {
            return LocalDate.parse(text).getYear() > 0;
        } catch (DateTimeException _) {
            return false;
        }
    }
}
