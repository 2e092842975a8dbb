package dev.weir.objects.search;

import dev.weir.objects.Value;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A test of one attribute. Numbers compare as numbers and dates as dates, and a value of another type than the one asked
 * about is neither more nor less than it.
 */
public record Condition(String key, Operator operator, Value value) {
    public enum Operator {
        AT_MOST("<="),
        AT_LEAST(">="),
        IS_NOT("!="),
        LESS("<"),
        MORE(">"),
        IS("="),
        /** Its text holds the value's, in any letter case. */
        HOLDS("~");

        private final String sign;

        Operator(String sign) {
            this.sign = sign;
        }
    }

    /** Reads {@code kelvin>=290} or {@code instrument=ms-2}; nothing if the text has no operator. */
    public static Optional<Condition> parse(String typed) {
        String text = typed.replaceFirst("^([^=<>!~]*)==", "$1=").replaceFirst("^([^=<>!~]*)=([<>])", "$1$2=");
        for (int at = 1; at < text.length(); at++) {
            for (Operator operator : Operator.values()) {
                if (text.startsWith(operator.sign, at)) {
                    return Optional.of(new Condition(
                            text.substring(0, at).strip(),
                            operator,
                            Value.parse(
                                    text.substring(at + operator.sign.length()).strip())));
                }
            }
        }
        return Optional.empty();
    }

    /** An attribute that is not set passes no test. */
    public boolean test(@Nullable Value actual) {
        if (actual == null) {
            return false;
        }
        boolean comparable = actual.type() == value.type();
        int order = comparable && value.type() == Value.Type.NUMBER
                ? compareNumbers(actual.text(), value.text())
                : actual.text().compareTo(value.text());
        return switch (operator) {
            case IS -> order == 0;
            case IS_NOT -> order != 0;
            case LESS -> comparable && order < 0;
            case MORE -> comparable && order > 0;
            case AT_MOST -> comparable && order <= 0;
            case AT_LEAST -> comparable && order >= 0;
            case HOLDS ->
                actual.text().toLowerCase(Locale.ROOT).contains(value.text().toLowerCase(Locale.ROOT));
        };
    }

    /** Exactly, since two long sample numbers may be one double. An id such as 12e4567890123 is a number only in form. */
    private static int compareNumbers(String one, String other) {
        try {
            return new BigDecimal(one).compareTo(new BigDecimal(other));
        } catch (NumberFormatException exponentTooLarge) {
            return one.compareTo(other);
        }
    }
}
