package dev.weir.cli.output;

import dev.weir.reports.Fields;
import dev.weir.reports.Words;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Prints fields for people: one to a line, nested ones indented, and empty ones left out. */
public final class Outline {
    private static final int MOST_ITEMS = 20;
    private static final int LABEL_WIDTH = 18;

    private Outline() {}

    public static void print(Fields fields, Console console) {
        print(fields, "", console);
    }

    private static void print(Fields fields, String indent, Console console) {
        fields.values().forEach((name, value) -> {
            String label = indent + Words.inert(name);
            if (value instanceof Fields nested) {
                if (!nested.values().isEmpty()) {
                    console.line(console.paint(Tone.STRONG, label));
                    print(nested, indent + "  ", console);
                }
            } else if (value != null) {
                for (String line : lines(value)) {
                    console.line(label + " ".repeat(Math.max(1, LABEL_WIDTH - label.length())) + Words.inert(line));
                    label = "";
                }
            }
        });
    }

    private static List<String> lines(Object value) {
        if (value instanceof List<?> items) {
            List<String> lines = new ArrayList<>(
                    items.stream().limit(MOST_ITEMS).map(String::valueOf).toList());
            if (items.size() > MOST_ITEMS) {
                lines.add("and " + (items.size() - MOST_ITEMS) + " more; --json lists them");
            }
            return List.copyOf(lines);
        }
        return (value instanceof Instant time ? Words.time(time) : value.toString())
                .lines()
                .toList();
    }
}
