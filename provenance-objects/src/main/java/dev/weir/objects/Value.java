package dev.weir.objects;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.regex.Pattern;

/** The value of a user's attribute. It keeps its spelling, but for a zero before a bare point, and its type says how it compares. */
public record Value(Type type, String text) {
    /** The order is part of the store format. */
    public enum Type {
        TEXT,
        NUMBER,
        BOOLEAN,
        DATE
    }

    // JSON's grammar, so that a sample number such as 007 stays text.
    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9][0-9]*)(\\.[0-9]+)?([eE][-+]?[0-9]+)?");

    private static final Pattern BARE_FRACTION = Pattern.compile("-?\\.[0-9]+");

    /** Types a value by its spelling: a number, {@code true} or {@code false}, an ISO date, or else text. */
    public static Value parse(String text) {
        if (NUMBER.matcher(text).matches()) {
            return new Value(Type.NUMBER, text);
        }
        if (BARE_FRACTION.matcher(text).matches()) {
            return new Value(Type.NUMBER, text.replace(".", "0."));
        }
        if (text.equals("true") || text.equals("false")) {
            return new Value(Type.BOOLEAN, text);
        }
        try {
            return new Value(Type.DATE, LocalDate.parse(text).toString());
        } catch (DateTimeParseException notADate) {
            return new Value(Type.TEXT, text);
        }
    }

    /** The same for values that a search takes for equal, such as 1.50 and 1.5. Indexes store it. */
    public long searchHash() {
        return NUMBER.matcher(text).matches()
                ? Double.doubleToLongBits(Double.parseDouble(text) + 0.0)
                : text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
