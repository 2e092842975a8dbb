package dev.weir.cli.output;

import dev.weir.reports.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Rows whose cells line up. */
public final class Columns {
    /** One long name must not push every other row's next cell off the screen. */
    private static final int WIDEST = 48;

    private record Row(Tone tone, List<String> cells) {}

    private final List<Row> rows = new ArrayList<>();
    private final Map<Integer, Integer> widths = new HashMap<>();

    public void add(String... cells) {
        add(Tone.PLAIN, cells);
    }

    /** Adds a row whose first cell has a tone. */
    public void add(Tone tone, String... cells) {
        rows.add(new Row(tone, List.of(cells)));
        for (int i = 0; i < cells.length; i++) {
            widths.put(i, Math.max(widths.getOrDefault(i, 0), Math.min(WIDEST, cells[i].length())));
        }
    }

    public int size() {
        return rows.size();
    }

    public void print(Console console) {
        for (Row row : rows) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < row.cells.size(); i++) {
                String cell = Words.inert(row.cells.get(i));
                line.append(console.paint(i == 0 ? row.tone : Tone.PLAIN, cell))
                        .append(" ".repeat(2 + Math.max(0, widths.getOrDefault(i, 0) - cell.length())));
            }
            console.line(line.toString().stripTrailing());
        }
    }
}
