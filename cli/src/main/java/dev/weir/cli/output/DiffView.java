package dev.weir.cli.output;

import dev.weir.reports.Words;
import dev.weir.reports.diff.Cause;
import dev.weir.reports.diff.Diff;
import dev.weir.reports.diff.DiffFields;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A diff as text. */
public record DiffView(Console console) {
    private static final int MOST_CAUSES = 10;

    public void print(String heading, Diff diff, List<Cause> causes) {
        console.line(console.paint(Tone.STRONG, heading) + Words.inert(diff.summary()));
        int shown = 0;
        switch (diff) {
            case Diff.Cells table -> {
                table.rows().forEach(row -> line(row.mark(), row.label() + ": " + describe(row, table.columns())));
                shown = table.rows().size();
            }
            case Diff.Lines text -> {
                text.lines()
                        .forEach(line -> line(
                                line.mark(), (line.after() > 0 ? line.after() : line.before()) + "  " + line.text()));
                shown = text.lines().size();
            }
            case Diff.Files folder -> {
                folder.files()
                        .forEach(file -> line(
                                file.mark(),
                                Words.join(
                                        " → ",
                                        Objects.toString(file.before(), ""),
                                        Objects.toString(file.after(), ""))));
                shown = folder.files().size();
            }
            case Diff.Whole _ -> {}
        }
        if (shown < diff.total()) {
            console.line("and " + (diff.total() - shown) + " more; -n lists them");
        }
        causes.stream()
                .limit(MOST_CAUSES)
                .forEach(cause -> console.line("Upstream, " + Words.inert(cause.sentence()) + "."));
        if (causes.size() > MOST_CAUSES) {
            console.line("and " + (causes.size() - MOST_CAUSES) + " more upstream; --json lists them");
        }
    }

    private static String describe(Diff.Row row, List<String> columns) {
        return row.mark() != Diff.Mark.CHANGED
                ? String.join(", ", row.cells())
                : new TreeMap<>(row.old())
                        .entrySet().stream()
                                .map(cell -> DiffFields.columnName(columns, cell.getKey()) + " " + cell.getValue()
                                        + " → " + row.cell(cell.getKey()))
                                .collect(Collectors.joining(", "));
    }

    private void line(Diff.Mark mark, String text) {
        console.line(
                switch (mark) {
                    case SAME -> "  " + Words.inert(text);
                    case ADDED -> console.paint(Tone.GOOD, "+ " + Words.inert(text));
                    case REMOVED -> console.paint(Tone.BAD, "- " + Words.inert(text));
                    case CHANGED -> console.paint(Tone.WARNING, "~ " + Words.inert(text));
                });
    }
}
