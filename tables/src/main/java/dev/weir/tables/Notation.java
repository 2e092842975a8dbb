package dev.weir.tables;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.io.NumberInput;

/** How a table writes its numbers. One notation holds for a whole table, since 1,234 alone could be either. */
enum Notation {
    DECIMAL_POINT('.', ','),
    DECIMAL_COMMA(',', '.');

    private static final char MINUS_SIGN = '\u2212';

    private final char mark;
    private final Pattern grouped;

    Notation(char mark, char groupMark) {
        this.mark = mark;
        this.grouped = Pattern.compile("[-+\u2212]?[1-9]\\d{0,2}([" + groupMark
                + " '\u00a0\u202f])\\d{3}(\\1\\d{3}){0,5}([" + mark + "]\\d+)?");
    }

    /** The finite number that the characters spell, or NaN. */
    double parse(char[] text, int from, int to) {
        double value;
        if (this == DECIMAL_POINT && isPlain(text, from, to) && text[from] != MINUS_SIGN) {
            value = NumberInput.parseDouble(text, from, to - from, true);
        } else {
            String spelling = javaSpelling(text, from, to);
            value = spelling == null ? Double.NaN : NumberInput.parseDouble(spelling, true);
        }
        return Double.isFinite(value) ? value : Double.NaN;
    }

    boolean reads(String text) {
        return !Double.isNaN(parse(text.toCharArray(), 0, text.length()));
    }

    /** Every digit of a number that {@link #parse} accepts, for when a double is too coarse to tell two apart. */
    BigDecimal exact(char[] text, int from, int to) {
        return new BigDecimal(javaSpelling(text, from, to));
    }

    private @Nullable String javaSpelling(char[] text, int from, int to) {
        if (from == to) {
            return null;
        }
        // Accounts write a negative amount as (1.5) or as 1.5-.
        boolean bracketed = text[from] == '(' && text[to - 1] == ')';
        if (bracketed || text[to - 1] == '-') {
            String amount = unsignedSpelling(text, bracketed ? from + 1 : from, to - 1);
            return amount == null ? null : "-" + amount;
        }
        return signedSpelling(text, from, to);
    }

    private @Nullable String unsignedSpelling(char[] text, int from, int to) {
        return from < to && isDigit(text[from]) ? signedSpelling(text, from, to) : null;
    }

    private @Nullable String signedSpelling(char[] text, int from, int to) {
        if (!isPlain(text, from, to) && !isGrouped(text, from, to)) {
            return null;
        }
        StringBuilder spelling = new StringBuilder(to - from);
        for (int i = from; i < to; i++) {
            char c = text[i];
            if (c == mark) {
                spelling.append('.');
            } else if (isSign(c)) {
                spelling.append(c == '+' ? '+' : '-');
            } else if (isDigit(c) || c == 'e' || c == 'E') {
                spelling.append(c);
            }
        }
        return spelling.toString();
    }

    /** Checked here because the parsers say no by throwing, which is too slow for a column of text. */
    private boolean isPlain(char[] text, int from, int to) {
        int start = from < to && isSign(text[from]) ? from + 1 : from;
        int at = skipDigits(text, start, to);
        int digits = at - start;
        if (at < to && text[at] == mark) {
            at = skipDigits(text, at + 1, to);
            digits = at - start - 1;
        }
        if (digits == 0 || at == to) {
            return digits > 0;
        }
        if (text[at] != 'e' && text[at] != 'E') {
            return false;
        }
        int exponent = at + 1 < to && (text[at + 1] == '-' || text[at + 1] == '+') ? at + 2 : at + 1;
        return exponent < to && to - exponent <= 4 && skipDigits(text, exponent, to) == to;
    }

    private boolean isGrouped(char[] text, int from, int to) {
        int start = from < to && isSign(text[from]) ? from + 1 : from;
        int lead = skipDigits(text, start, to) - start;
        // Dates and words stop at the length of their leading digits, without the cost of a match.
        return lead >= 1
                && lead <= 3
                && grouped.matcher(new String(text, from, to - from)).matches();
    }

    private static int skipDigits(char[] text, int from, int to) {
        int at = from;
        while (at < to && isDigit(text[at])) {
            at++;
        }
        return at;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isSign(char c) {
        return c == '-' || c == '+' || c == MINUS_SIGN;
    }
}
