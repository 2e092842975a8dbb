package dev.weir.cli.output;

import dev.weir.client.Weir;
import dev.weir.objects.Entry;
import dev.weir.reports.Words;
import dev.weir.reports.rows.Loss;
import dev.weir.reports.rows.Sheet;
import dev.weir.reports.rows.TraceWords;
import dev.weir.rows.Certainty;
import dev.weir.rows.Derivation;
import dev.weir.rows.InputRow;
import dev.weir.rows.trace.Finding;
import dev.weir.rows.trace.Hop;
import dev.weir.rows.trace.Selection;
import dev.weir.rows.trace.Trace;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A trace as text: the rows of each table in turn, at most {@code limit} of each. */
public record TraceView(Console console, Weir weir, int limit) {
    private static final int LONGEST_FORMULA = 400;

    public void print(Trace<Entry> trace, boolean upwards) {
        console.line(console.paint(Tone.STRONG, trace.start().version().toString()));
        print(trace.start());
        List<Derivation> shown = List.of();
        for (Hop<Entry> hop : trace.hops()) {
            console.line("");
            console.line(console.paint(Tone.STRONG, hop.to().version().toString()) + ": " + TraceWords.extent(hop.to())
                    + (upwards ? ", into " : ", from ") + hop.from().version() + " by step " + Words.inert(hop.step())
                    + " (" + certainty(hop.certainty()) + ")");
            if (!hop.note().isEmpty()) {
                console.line("  Note: " + Words.inert(hop.note()));
            }
            // The hops of one step share their derivations.
            if (!hop.derivations().equals(shown)) {
                hop.derivations().stream()
                        .limit(limit)
                        .forEach(derivation -> print(hop.from().version(), derivation));
            }
            shown = hop.derivations();
            print(hop.to());
        }
        console.line("");
        console.line(
                trace.hops().isEmpty()
                        ? (upwards ? "No step made it." : "No step reads it.")
                        : TraceWords.verdict(trace.certainty()));
    }

    private void print(Entry output, Derivation derivation) {
        formula(new InputRow(output.name().toString(), derivation.row()).label() + " = "
                + derivation.polynomial().format(InputRow::label));
        derivation
                .cells()
                .forEach((column, sources) -> formula("  " + column + " is copied from "
                        + sources.stream()
                                .limit(LONGEST_FORMULA)
                                .map(cell -> cell.row().label() + " " + cell.column())
                                .collect(Collectors.joining(", "))));
    }

    private void formula(String text) {
        console.line("  "
                + Words.inert(
                        text.length() <= LONGEST_FORMULA
                                ? text
                                : text.substring(0, LONGEST_FORMULA) + "… (--json has it all)"));
    }

    public void printMissing(List<Finding<Entry>> findings) {
        for (Finding<Entry> finding : findings) {
            Loss loss = Loss.of(finding);
            console.line(console.paint(Tone.STRONG, loss.table().toString()) + ": "
                    + Words.inert((loss.step().isEmpty() ? "" : "in step " + loss.step() + ", ") + loss.reason()) + " ("
                    + certainty(loss.certainty()) + ")");
            for (Selection<Entry> witness : loss.witnesses()) {
                console.line(
                        "  It would have come from " + TraceWords.extent(witness) + " of " + witness.version() + ":");
                print(witness);
            }
        }
    }

    private String certainty(Certainty certainty) {
        return console.paint(certainty == Certainty.EXACT ? Tone.GOOD : Tone.WARNING, certainty.word());
    }

    private void print(Selection<Entry> selection) {
        Sheet sheet = Sheet.of(weir, selection.version(), selection.rows(), limit);
        if (!sheet.lines().isEmpty()) {
            Columns table = new Columns();
            table.add(cells("", sheet.columns()));
            sheet.lines().forEach(line -> table.add(cells("#" + line.number(), line.cells())));
            table.print(console);
        }
        if (selection.rows().size() > limit) {
            console.line("  and " + (selection.rows().size() - limit) + " more; -n lists them");
        }
    }

    private static String[] cells(String label, List<String> values) {
        return Stream.concat(Stream.of("", label), values.stream()).toArray(String[]::new);
    }
}
