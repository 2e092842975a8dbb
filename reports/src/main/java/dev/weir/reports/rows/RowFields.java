package dev.weir.reports.rows;

import dev.weir.client.Event;
import dev.weir.client.Weir;
import dev.weir.objects.Entry;
import dev.weir.reports.Fields;
import dev.weir.reports.Views;
import dev.weir.rows.Derivation;
import dev.weir.rows.InputRow;
import dev.weir.rows.blame.Blame;
import dev.weir.rows.blame.CellHistory;
import dev.weir.rows.trace.Finding;
import dev.weir.rows.trace.Hop;
import dev.weir.rows.trace.Selection;
import dev.weir.rows.trace.Trace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The JSON form of blames and traces. Rows count from 1, and each list of them stops at {@code limit}. */
public record RowFields(Weir weir, int limit) {
    public static Fields of(Blame<Event> blame) {
        return new Fields()
                .with(
                        "rows",
                        blame.rows(),
                        row -> new Fields()
                                .with("row", row.row() + 1)
                                .with("key", row.label())
                                .with("cells", row.cells(), RowFields::of))
                .with(
                        "skipped",
                        blame.skipped(),
                        skipped -> of(skipped.version()).with("reason", skipped.reason()));
    }

    private static Fields of(CellHistory<Event> cell) {
        return new Fields()
                .with("column", cell.column())
                .with("value", cell.values().getLast().text().orElse(null))
                .with("first", of(cell.firstMade()))
                .with("last", of(cell.lastChanged()))
                .with(
                        "values",
                        cell.values(),
                        value -> new Fields()
                                .with("value", value.text().orElse(null))
                                .and(of(value.since())));
    }

    private static Fields of(Event event) {
        return new Fields()
                .with("version", event.entry().version())
                .and(Views.of(event.commit()))
                .with("note", event.note());
    }

    public Fields of(Trace<Entry> trace) {
        // An end is mostly what some hop leads to, and reading it once is enough.
        Map<Selection<Entry>, Fields> read = new HashMap<>();
        Function<Selection<Entry>, Object> rows = selection -> read.computeIfAbsent(selection, this::of);
        return new Fields()
                .with("certainty", trace.certainty().word())
                .with("start", rows.apply(trace.start()))
                .with(
                        "hops",
                        trace.hops().stream()
                                .map(hop -> of(hop).with("to", rows.apply(hop.to())))
                                .toList())
                .with("ends", trace.ends().stream().map(rows).toList());
    }

    private Fields of(Hop<Entry> hop) {
        return new Fields()
                .with("step", hop.step())
                .with("certainty", hop.certainty().word())
                .with("note", hop.note())
                .with("from", Views.named(hop.from().version()))
                .with("derivations", hop.derivations().stream().limit(limit).toList(), RowFields::of);
    }

    private static Fields of(Derivation derivation) {
        Fields cells = new Fields();
        derivation
                .cells()
                .forEach((column, sources) -> cells.with(
                        column,
                        sources,
                        cell -> new Fields()
                                .with("input", cell.row().input())
                                .with("row", cell.row().row() + 1)
                                .with("column", cell.column())));
        return new Fields()
                .with("row", derivation.row() + 1)
                .with("polynomial", derivation.polynomial().format(InputRow::label))
                .with("cells", cells);
    }

    private Fields of(Selection<Entry> selection) {
        return Sheet.of(weir, selection.version(), selection.rows(), limit)
                .fields()
                .with("total", selection.rows().size())
                .with("whole", selection.whole());
    }

    public Fields ofMissing(List<Finding<Entry>> findings) {
        return new Fields()
                .with(
                        "findings",
                        findings.stream()
                                .map(Loss::of)
                                .map(loss -> Views.named(loss.table())
                                        .with("step", loss.step().isEmpty() ? null : loss.step())
                                        .with("certainty", loss.certainty().word())
                                        .with("reason", loss.reason())
                                        .with(
                                                "witnesses",
                                                loss.witnesses().stream()
                                                        .map(this::of)
                                                        .toList()))
                                .toList());
    }
}
