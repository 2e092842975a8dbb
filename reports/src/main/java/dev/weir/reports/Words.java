package dev.weir.reports;

import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.Savings;
import dev.weir.objects.propagation.StudyReport;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/** Values as people read them. */
public final class Words {
    private static final List<String> UNITS = List.of("B", "KiB", "MiB", "GiB", "TiB");

    private Words() {}

    /** A constant's name as the interface spells it, such as {@code will-run}. */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    public static String size(long bytes) {
        int unit = Math.min(UNITS.size() - 1, (Long.SIZE - 1 - Long.numberOfLeadingZeros(bytes | 1)) / 10);
        return (unit == 0 ? String.valueOf(bytes) : tenths(bytes / Math.pow(1024, unit))) + " " + UNITS.get(unit);
    }

    public static String duration(Duration duration) {
        double seconds = duration.toMillis() / 1000.0;
        if (seconds < 1) {
            return duration.toMillis() + " ms";
        }
        return seconds < 120
                ? tenths(seconds) + " s"
                : seconds < 7200 ? Math.round(seconds / 60) + " min" : tenths(seconds / 3600) + " h";
    }

    private static String tenths(double number) {
        long tenths = Math.round(number * 10);
        return tenths / 10 + "." + tenths % 10;
    }

    /** A number to some significant digits. */
    public static String number(double value, int digits) {
        BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(digits));
        return Math.abs(value) >= 1 && Math.abs(value) < 1e9 ? rounded.toPlainString() : rounded.toString();
    }

    /** Local time, in a form that {@code --at} takes. */
    public static String time(Instant time) {
        return DateTimeFormatter.ISO_LOCAL_DATE_TIME
                .format(time.truncatedTo(ChronoUnit.SECONDS).atZone(ZoneId.systemDefault()))
                .replace('T', ' ');
    }

    /** Joins the parts that are not empty. */
    public static String join(String separator, String... parts) {
        StringJoiner joined = new StringJoiner(separator);
        for (String part : parts) {
            if (!part.isEmpty()) {
                joined.add(part);
            }
        }
        return joined.toString();
    }

    /** Someone's text on one line, with nothing in it that a terminal would obey. */
    public static String inert(String text) {
        char[] characters = text.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            characters[i] = Character.isISOControl(characters[i]) ? ' ' : characters[i];
        }
        return new String(characters);
    }

    /** Splits words of the form {@code KEY=VALUE}. */
    public static Map<String, String> pairs(List<String> words) {
        Map<String, String> pairs = new LinkedHashMap<>();
        for (String word : words) {
            int equals = word.indexOf('=');
            if (equals < 1) {
                throw WeirException.invalid("'" + word + "' must have the form KEY=VALUE");
            }
            pairs.put(word.substring(0, equals), word.substring(equals + 1));
        }
        return pairs;
    }

    /** The account of deferrals; nothing if there have been none, and no trials. */
    public static Optional<String> savings(Savings savings) {
        String costs = join(
                ", ",
                item(savings.audits(), "audit"),
                item(savings.catchUps(), "catch-up run"),
                item(savings.trials(), "trial run"));
        String gains = savings.deferrals().count() == 0 ? "no deferral" : item(savings.deferrals(), "deferral");
        return savings.deferrals().count() + savings.trials().count() == 0
                ? Optional.empty()
                : Optional.of("Run time saved: " + (savings.net().isNegative() ? "-" : "")
                        + duration(savings.net().abs()) + ", from " + join(", less ", gains, costs) + ".");
    }

    private static String item(Savings.Item item, String noun) {
        return item.count() == 0 ? "" : count(item.count(), noun) + " (" + duration(item.time()) + ")";
    }

    public static String interval(StudyReport.Interval index) {
        return String.format(Locale.ROOT, "%.3f (%.3f to %.3f)", index.value(), index.low(), index.high());
    }
}
