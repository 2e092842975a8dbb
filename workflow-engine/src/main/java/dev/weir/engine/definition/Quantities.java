package dev.weir.engine.definition;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads counts, sizes and durations as people write them: {@code 2}, {@code 4G}, {@code 1h30m}. */
final class Quantities {
    private static final String NUMBER = "([0-9]{1,9}(?:\\.[0-9]+)?)\\s*";
    private static final Pattern SIZE = Pattern.compile(NUMBER + "([kmgt])(?:i?b)?");
    private static final Pattern CLOCK = Pattern.compile("([0-9]{1,5}):([0-5][0-9]):([0-5][0-9])");
    private static final Pattern SPAN =
            Pattern.compile(NUMBER + "(ms|s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:ours?|rs?)?|d(?:ays?)?)\\s*");

    private Quantities() {}

    static Resources resources(Yaml yaml) {
        Yaml.Fields fields = yaml.fields("resources", List.of("cpus", "memory", "time"));
        return new Resources(
                fields.get("cpus").map(Quantities::count).orElse(1),
                fields.get("memory").map(Quantities::bytes).orElse(0L),
                fields.get("time").map(Quantities::duration).orElse(null));
    }

    static int count(Yaml yaml) {
        if (!yaml.text().matches("[1-9][0-9]{0,5}")) {
            throw yaml.error("'" + yaml.text() + "' is not a whole number of 1 or more");
        }
        return Integer.parseInt(yaml.text());
    }

    static long bytes(Yaml yaml) {
        Matcher size = SIZE.matcher(yaml.text().toLowerCase(Locale.ROOT));
        if (!size.matches()) {
            throw yaml.error("'" + yaml.text() + "' is not a size; write it with a unit, as in 512M or 4G");
        }
        return (long) (Double.parseDouble(size.group(1)) * Math.pow(1024, "kmgt".indexOf(size.group(2)) + 1));
    }

    static Duration duration(Yaml yaml) {
        String text = CLOCK.matcher(yaml.text().toLowerCase(Locale.ROOT)).replaceAll("$1h$2m$3s");
        double millis = 0;
        Matcher span = SPAN.matcher(text);
        int done = 0;
        for (; span.region(done, text.length()).lookingAt(); done = span.end()) {
            millis += Double.parseDouble(span.group(1)) * millisIn(span.group(2));
        }
        if (done < text.length() || millis < 1) {
            throw yaml.error("'" + yaml.text() + "' is not a length of time; write it with a unit, as in 90s or 1h30m");
        }
        return Duration.ofMillis((long) millis);
    }

    private static long millisIn(String unit) {
        return switch (unit.charAt(0)) {
            case 's' -> 1000;
            case 'm' -> unit.equals("ms") ? 1 : 60_000;
            case 'h' -> 3_600_000;
            default -> 86_400_000;
        };
    }

    static boolean isNumber(Yaml yaml) {
        return yaml.text().matches("(?i)[-+]?(\\.?inf|([0-9]++\\.?[0-9]*|\\.[0-9]+)(e[-+]?[0-9]+)?)");
    }

    static double number(Yaml yaml) {
        if (!isNumber(yaml)) {
            throw yaml.error("'" + yaml.text() + "' is not a number");
        }
        return Double.parseDouble(yaml.text().replaceFirst("(?i)\\.?inf", "Infinity"));
    }

    /** Reads {@code 5%} or {@code 0.05}. */
    static double share(Yaml yaml) {
        Matcher share = Pattern.compile(NUMBER + "(%?)").matcher(yaml.text());
        double value = share.matches()
                ? Double.parseDouble(share.group(1)) / (share.group(2).isEmpty() ? 1 : 100)
                : -1;
        if (value < 0 || value > 1) {
            throw yaml.error("'" + yaml.text() + "' is not a share; write 0% to 100%");
        }
        return value;
    }
}
