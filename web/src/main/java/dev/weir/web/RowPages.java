package dev.weir.web;

import dev.weir.client.Event;
import dev.weir.client.Weir;
import dev.weir.objects.Entry;
import dev.weir.objects.Lineage;
import dev.weir.objects.WeirException;
import dev.weir.reports.Fields;
import dev.weir.reports.rows.RowFields;
import dev.weir.reports.rows.RowLineage;
import dev.weir.reports.rows.Sheet;
import dev.weir.reports.rows.TraceWords;
import dev.weir.rows.RowSelector;
import dev.weir.rows.blame.Blame;
import dev.weir.rows.trace.Hop;
import dev.weir.rows.trace.Selection;
import dev.weir.rows.trace.Trace;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** The pages and API calls on a table's rows and cells. They only read: nothing is probed. */
record RowPages(Weir weir) {
    private static final int LIT = 60;
    private static final int TABLES = 50;
    private static final int CONTEXT = 2;

    void addTo(Routes routes) {
        routes.page("/table", "table", this::table);
        routes.page("/row", "row", this::row);
        routes.page("/cell", "cell", this::cell);
        routes.json("/api/blame", this::blame);
        routes.json("/api/trace", this::trace);
    }

    private Entry version(Asked asked) {
        return asked.revision(weir, "at").file(asked.required("ref"));
    }

    private RowLineage lineage(Asked asked) {
        return RowLineage.of(weir, asked.revision(weir, "at"));
    }

    private static int index(Asked asked) {
        int number = asked.number("row", 0);
        if (number == 0) {
            throw WeirException.invalid("row must be the number of a row, from 1");
        }
        return number - 1;
    }

    private RowScreens.Table table(Asked asked) {
        int skip = asked.number("skip", 0);
        Sheet sheet = Sheet.of(
                weir,
                version(asked),
                IntStream.range(skip, skip + Asked.PAGE).boxed().toList());
        return new RowScreens.Table(
                sheet, asked.paged(sheet.lines(), skip + sheet.lines().size() + (sheet.more() ? 1 : 0), "skip"));
    }

    private RowScreens.Journey row(Asked asked) {
        String table = version(asked).toString();
        RowLineage lineage = lineage(asked);
        Trace<Entry> up = lineage.up(table, index(asked));
        Trace<Entry> down = lineage.down(table, index(asked));
        return new RowScreens.Journey(
                index(asked) + 1,
                stops(up).reversed(),
                stop(up.start(), List.of()),
                stops(down),
                leftOut(up) + leftOut(down),
                up.hops().stream()
                        .filter(hop -> hop.from().equals(up.start()))
                        .flatMap(hop -> hop.derivations().stream())
                        .findFirst()
                        .orElse(null),
                TraceWords.verdict(Collections.max(List.of(up.certainty(), down.certainty()))));
    }

    private static long leftOut(Trace<Entry> trace) {
        return Math.max(
                0,
                trace.hops().stream().map(hop -> hop.to().version()).distinct().count() - TABLES);
    }

    /** Each of the nearest tables once, after all those that lead to it. */
    private List<RowScreens.Stop> stops(Trace<Entry> trace) {
        Map<Entry, List<Hop<Entry>>> arrivals = new LinkedHashMap<>();
        for (Hop<Entry> hop : trace.hops()) {
            List<Hop<Entry>> hops =
                    Objects.requireNonNullElseGet(arrivals.remove(hop.to().version()), ArrayList::new);
            hops.add(hop);
            arrivals.put(hop.to().version(), hops);
        }
        List<RowScreens.Stop> stops = new ArrayList<>();
        arrivals.keySet()
                .retainAll(Set.copyOf(arrivals.keySet().stream().limit(TABLES).toList()));
        arrivals.forEach((version, hops) -> stops.add(stop(
                new Selection<>(
                        version,
                        hops.stream().flatMap(hop -> hop.to().rows().stream()).toList(),
                        hops.stream().anyMatch(hop -> hop.to().whole())),
                hops)));
        return stops;
    }

    private RowScreens.Stop stop(Selection<Entry> lit, List<Hop<Entry>> hops) {
        List<Integer> shown = lit.rows().stream()
                .limit(LIT)
                .flatMap(row -> IntStream.rangeClosed(Math.max(0, row - CONTEXT), row + CONTEXT)
                        .boxed())
                .toList();
        return new RowScreens.Stop(
                lit, Sheet.of(weir, lit.version(), shown), hops, lit.rows().size() > LIT);
    }

    private RowScreens.Cell cell(Asked asked) {
        Entry version = version(asked);
        Blame<Event> blame = lineage(asked).blame(version.toString(), index(asked), List.of(asked.required("column")));
        return new RowScreens.Cell(version, blame.rows().getFirst(), blame.skipped());
    }

    private Fields blame(Asked asked) {
        Context request = asked.request();
        return RowFields.of(lineage(asked)
                .blame(
                        asked.required("ref"),
                        RowLineage.where(request.queryParams("row")),
                        request.queryParams("column"),
                        request.queryParams("key")));
    }

    private Fields trace(Asked asked) {
        RowFields fields = new RowFields(weir, asked.limit());
        String table = asked.required("ref");
        if (!asked.text("missing").isEmpty()) {
            return fields.ofMissing(lineage(asked)
                    .missing(table, RowLineage.where(asked.request().queryParams("missing"))));
        }
        asked.required("row");
        RowSelector row = RowLineage.where(asked.request().queryParams("row"));
        return fields.of(
                asked.direction() == Lineage.Direction.DOWN
                        ? lineage(asked).down(table, row)
                        : lineage(asked).up(table, row));
    }
}
