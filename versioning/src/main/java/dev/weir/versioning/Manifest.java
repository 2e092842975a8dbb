package dev.weir.versioning;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.objects.Content;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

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

    public Content content() {
        return Content.of(bytes(), Content.Mode.FILE);
    }

    /** The labels of the lines that only one of this manifest and an earlier one's text has. */
    public Set<String> differencesFrom(String earlier) {
        List<String> mine = text.toString().lines().toList();
        List<String> theirs = earlier.lines().toList();
        Set<String> labels = new LinkedHashSet<>();
        Stream.concat(
                        mine.stream().filter(line -> !theirs.contains(line)),
                        theirs.stream().filter(line -> !mine.contains(line)))
                .forEach(line -> labels.add(line.split("(?<!\\\\)" + SEPARATOR, 2)[0].replace("\\:", ":")));
        return labels;
    }

    private static String escape(String text) {
        return text.replace("\\", "\\\\").replace("\n", "\\n").replace("\r", "\\r");
    }
}
