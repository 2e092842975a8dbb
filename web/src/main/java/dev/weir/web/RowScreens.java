package dev.weir.web;

import dev.weir.client.Event;
import dev.weir.objects.Entry;
import dev.weir.reports.rows.Sheet;
import dev.weir.rows.Derivation;
import dev.weir.rows.InputRow;
import dev.weir.rows.blame.Blame;
import dev.weir.rows.blame.RowHistory;
import dev.weir.rows.trace.Hop;
import dev.weir.rows.trace.Selection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the templates on rows and cells are given. */
public final class RowScreens {
    private RowScreens() {}

    public record Table(Sheet sheet, Paged<?> pager) {}

    /** One table on a row's way, with the hops that reach it. It is {@code cut} if not all its lit rows are shown. */
    public record Stop(Selection<Entry> lit, Sheet sheet, List<Hop<Entry>> hops, boolean cut) {}

    /** A row between the tables that fed it and those that it feeds, all in the order in which data flows. */
    public record Journey(
            int number,
            List<Stop> before,
            Stop own,
            List<Stop> after,
            long leftOut,
            @Nullable Derivation derivation,
            String verdict) {
        private static final int LONGEST_FORMULA = 600;

        /** Empty unless SQL made the row. */
        public String polynomial() {
            String text = derivation == null ? "" : derivation.polynomial().format(InputRow::label);
            return text.length() <= LONGEST_FORMULA ? text : text.substring(0, LONGEST_FORMULA) + "…";
        }
    }

    public record Cell(Entry version, RowHistory<Event> row, List<Blame.Skipped<Event>> skipped) {}
}
