package dev.weir.cli.output;

import dev.weir.client.Event;
import dev.weir.reports.Words;
import dev.weir.rows.blame.Blame;
import dev.weir.rows.blame.CellHistory;
import dev.weir.rows.blame.RowHistory;

/** A blame as text: each cell's values, oldest first. */
public record BlameView(Console console) {
    public void print(Blame<Event> blame) {
        blame.skipped()
                .forEach(skipped -> console.notice(Words.inert(skipped.version().entry()
                        + " was passed over, so its changes count as the next version's: " + skipped.reason())));
        for (RowHistory<Event> row : blame.rows()) {
            row.cells().forEach(cell -> print(row.label(), cell));
        }
    }

    private void print(String row, CellHistory<Event> cell) {
        console.line(console.paint(Tone.STRONG, Words.inert(row + ", " + cell.column())) + ": first made in version "
                + cell.firstMade().entry().version()
                + (cell.values().size() == 1
                        ? ", never changed"
                        : ", last changed in version "
                                + cell.lastChanged().entry().version()));
        Columns values = new Columns();
        for (CellHistory.Value<Event> value : cell.values()) {
            Event since = value.since();
            values.add(
                    "",
                    value.text().orElse("(absent)"),
                    "@" + since.entry().version(),
                    Words.time(since.commit().time()),
                    since.commit().author(),
                    since.description());
        }
        values.print(console);
    }
}
