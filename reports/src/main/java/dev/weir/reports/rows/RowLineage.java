package dev.weir.reports.rows;

import dev.weir.client.Event;
import dev.weir.client.Revision;
import dev.weir.client.Weir;
import dev.weir.content.PieceSource;
import dev.weir.content.ReadAhead;
import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.Entry;
import dev.weir.objects.Hold;
import dev.weir.objects.VersionId;
import dev.weir.objects.WeirException;
import dev.weir.reports.diff.Sources;
import dev.weir.rows.RowSelector;
import dev.weir.rows.blame.Blame;
import dev.weir.rows.probe.Budget;
import dev.weir.rows.trace.Finding;
import dev.weir.rows.trace.Trace;
import dev.weir.rows.trace.Tracer;
import dev.weir.tables.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The lineage of a store's rows and cells as of one commit. It is worked out here, from stored versions; only probes
 * and what-ifs run steps, where the store's steps run. Rows are numbered from 0, without the header.
 *
 * <p>An unknown column, and a selector that must match one row and does not, are {@link WeirException}s.
 */
public final class RowLineage {
    private final Weir weir;
    private final Revision revision;
    private final int budget;

    private RowLineage(Weir weir, Revision revision, int budget) {
        this.weir = weir;
        this.revision = revision;
        this.budget = budget;
    }

    public static RowLineage of(Weir weir) {
        return of(weir, weir.latest());
    }

    public static RowLineage of(Weir weir, Revision revision) {
        return new RowLineage(weir, revision, 0);
    }

    /** Lets each trace spend this many reruns on the commands that do not declare how their rows map. */
    public RowLineage probing(int runs) {
        return new RowLineage(weir, revision, runs);
    }

    /** Reads terms of the form {@code COLUMN=VALUE}. With none, it picks every row. */
    public static RowSelector where(List<String> terms) {
        return Faults.named(() -> RowSelector.parse(terms));
    }

    public static RowSelector where(String... terms) {
        return where(List.of(terms));
    }

    /**
     * Every value that some cells have had in the accepted versions up to this one.
     *
     * @param row one row, or {@link RowSelector#ALL}
     * @param columns none for all
     * @param key the columns that identify a row; none to have them inferred
     */
    public Blame<Event> blame(String table, RowSelector row, List<String> columns, List<String> key) {
        return blame(table(table), (versions, files) -> Blame.of(versions, files, key, row, columns));
    }

    public Blame<Event> blame(String table, int row, List<String> columns) {
        return blame(table(table), (versions, files) -> Blame.of(versions, files, List.of(), row, columns));
    }

    private Blame<Event> blame(Entry last, BiFunction<List<Event>, Function<Event, Source>, Blame<Event>> question) {
        List<Event> readable = new ArrayList<>();
        List<Blame.Skipped<Event>> skipped = new ArrayList<>();
        List<Event> versions = versions(last);
        List<Content> contents =
                versions.stream().map(version -> version.entry().content()).toList();
        Set<Digest> stored = weir.stored(contents.stream().map(Content::digest).toList());
        PieceSource pieces = ReadAhead.of(weir.pieces(), contents);
        for (Event version : versions) {
            Content content = version.entry().content();
            if (version.entry().id().equals(last.id()) || content.isEmpty() || stored.contains(content.digest())) {
                readable.add(version);
            } else {
                skipped.add(new Blame.Skipped<>(version, "its content has been freed or purged"));
            }
        }
        Blame<Event> blame = Faults.named(() -> question.apply(
                readable, event -> Sources.of(pieces, event.entry().named(last.name()))));
        skipped.addAll(blame.skipped());
        return new Blame<>(blame.rows(), skipped);
    }

    private List<Event> versions(Entry last) {
        Set<VersionId> unaccepted = weir.holds().stream()
                .filter(hold -> hold.outcome() != Hold.Outcome.APPROVED
                        && !hold.entry().id().equals(last.id()))
                .map(hold -> hold.entry().id())
                .collect(Collectors.toSet());
        return revision.log(last.toString(), Integer.MAX_VALUE).stream()
                .filter(event -> event.type() == Event.Type.ADDED
                        && !unaccepted.contains(event.entry().id()))
                .sorted(Comparator.comparingInt(event -> event.entry().version()))
                .toList();
    }

    /** The rows that made one row, step by step to the sources. */
    public Trace<Entry> up(String table, RowSelector row) {
        return trace(table, (tracer, start) -> tracer.up(start, row));
    }

    public Trace<Entry> up(String table, int row) {
        return trace(table, (tracer, start) -> tracer.up(start, Set.of(row)));
    }

    /** The rows that one row feeds, step by step to the last results. */
    public Trace<Entry> down(String table, RowSelector row) {
        return trace(table, (tracer, start) -> tracer.down(start, row));
    }

    public Trace<Entry> down(String table, int row) {
        return trace(table, (tracer, start) -> tracer.down(start, Set.of(row)));
    }

    /** Why a table has no such row, from the step that made it back to where the row was lost. */
    public List<Finding<Entry>> missing(String table, RowSelector row) {
        return trace(table, (tracer, start) -> tracer.missing(start, row));
    }

    private <T> T trace(String table, BiFunction<Tracer<Entry>, Entry, T> question) {
        StoredGraph graph = new StoredGraph(
                weir, revision, new Methods(weir, budget == 0 ? null : Faults.named(() -> new Budget(budget))));
        return Faults.named(() -> question.apply(new Tracer<>(graph), graph.node(table(table))));
    }

    /** Starts a question of how the results would differ. */
    public WhatIf whatIf() {
        return new WhatIf(weir, revision);
    }

    private Entry table(String reference) {
        return Sheet.requireTable(revision.file(reference));
    }
}
