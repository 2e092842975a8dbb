package dev.weir.rows;

import dev.weir.tables.Row;
import java.math.BigDecimal;
import java.util.regex.Pattern;

/** When two cells hold one value: 1980 and 1980.0 do, but 007 and 7 do not, nor do two long serial numbers. */
public final class Cells {
    private static final int EXACT_DIGITS = 15;
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d++\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,3})?");

    private Cells() {}

    /** Equal for two cells exactly if they hold one value. */
    public static String value(Row row, int column) {
        String text = row.text(column);
        double number = row.number(column);
        if (Double.isNaN(number) || isCode(text)) {
            return text;
        }
        return text.length() > EXACT_DIGITS ? value(text) : spell(BigDecimal.valueOf(number));
    }

    /** The same, for a value that was typed with a decimal point. */
    public static String value(String text) {
        return isNumber(text) ? spell(new BigDecimal(text)) : text;
    }

    /** Whether typed text is a number and not a code. */
    public static boolean isNumber(String text) {
        return DECIMAL.matcher(text).matches() && !isCode(text);
    }

    /** Whether it has a leading zero, which a number would lose. */
    public static boolean isCode(String text) {
        int at = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        return text.length() > at + 1 && text.charAt(at) == '0' && Character.isDigit(text.charAt(at + 1));
    }

    private static String spell(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }
}
