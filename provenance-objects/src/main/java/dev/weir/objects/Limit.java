package dev.weir.objects;

import java.util.Locale;
import java.util.function.Supplier;

/**
 * The most that Weir takes of what people write. Names, attributes and messages are checked when they are stored and
 * never when they are read back, so a lower limit cannot lock anyone out of their history.
 */
public enum Limit {
    /** Linux opens paths of 4,095 bytes, and the project's own path comes before the name. */
    NAME_BYTES(3_000, "bytes", "use a shorter path"),
    NAME_PART_BYTES(255, "bytes", "file systems take no more"),
    LINK_BYTES(4_095, "bytes", "file systems take no more"),
    ATTRIBUTE_KEY(1_000, "characters", "use a shorter one"),
    ATTRIBUTE_VALUE(65_536, "characters", "store it as a file"),
    ATTRIBUTES(10_000, "attributes", "store them as a table"),
    MESSAGE(65_536, "characters", "store the text as a file"),
    WORKFLOW_BYTES(16 << 20, "bytes", "use foreach, or split it into several *.weir.yaml files"),
    WORKFLOW_TEXT(16 << 20, "characters", "use foreach, or split it into several *.weir.yaml files"),
    WORKFLOW_VALUES(500_000, "values", "use foreach, or split it into several *.weir.yaml files"),
    WORKFLOW_DEPTH(100, "levels of nesting", "no workflow needs that many");

    private final int most;
    private final String unit;
    private final String advice;

    Limit(int most, String unit, String advice) {
        this.most = most;
        this.unit = unit;
        this.advice = advice;
    }

    public int most() {
        return most;
    }

    /** Refuses an amount past the limit, with a message that starts with {@code subject}. */
    public void require(long amount, Supplier<String> subject) {
        if (amount > most) {
            throw WeirException.invalid(
                    String.format(Locale.ROOT, "%s has more than %,d %s; %s", subject.get(), most, unit, advice));
        }
    }

    /** The start of a text that may be too long to quote. */
    public static String excerpt(String text) {
        return text.length() <= 60 ? text : text.substring(0, 40) + "...";
    }
}
