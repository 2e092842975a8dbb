package dev.weir.objects;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The content of a process or workflow version: one {@code label: value} line for each thing whose change makes a new
 * version. People can read it, and its digest is the same exactly when those things are.
 */
public final class Manifest {
    private static final String SEPARATOR = ": ";

    private final StringBuilder text = new StringBuilder();

    public Manifest add(String label, String value) {
        text.append(escape(label).replace(":", "\\:"))
                .append(SEPARATOR)
                .append(escape(value))
                .append('\n');
        return this;
    }

    public byte[] bytes() {
        return text.toString().getBytes(UTF_8);
    }

    public ByteBuffer buffer() {
        return ByteBuffer.wrap(bytes());
    }

    public Content content() {
        return Content.of(bytes(), Content.Mode.FILE);
    }

    /** The labels of the lines that only one of this manifest and an earlier one's text has. */
    public Set<String> differencesFrom(String earlier) {
        Map<String, String> mine = parse(text.toString());
        Map<String, String> theirs = parse(earlier);
        Set<String> labels = new LinkedHashSet<>(mine.keySet());
        labels.addAll(theirs.keySet());
        labels.removeIf(label -> Objects.equals(mine.get(label), theirs.get(label)));
        return labels;
    }

    /** The values in a manifest's text, by label. */
    public static Map<String, String> parse(String text) {
        Map<String, String> values = new LinkedHashMap<>();
        for (String line : text.split("\n", -1)) {
            int end = 0;
            while (end < line.length() && line.charAt(end) != ':') {
                end += line.charAt(end) == '\\' ? 2 : 1;
            }
            if (end < line.length()) {
                values.put(unescape(line.substring(0, end)), unescape(line.substring(end + SEPARATOR.length())));
            }
        }
        return values;
    }

    private static String unescape(String text) {
        return Pattern.compile("\\\\(.)")
                .matcher(text)
                .replaceAll(escaped -> Matcher.quoteReplacement(
                        escaped.group(1).replace('n', '\n').replace('r', '\r')));
    }

    private static String escape(String text) {
        return text.replace("\\", "\\\\").replace("\n", "\\n").replace("\r", "\\r");
    }
}
