package dev.weir.reports.rows;

import dev.weir.client.Revision;
import dev.weir.client.Weir;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.Parcel;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Supposition;
import dev.weir.reports.diff.Side;
import dev.weir.reports.diff.Sources;
import dev.weir.rows.RowSelector;
import dev.weir.rows.edit.Edit;
import dev.weir.tables.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Changes to suppose, each on top of those before it. {@link #run} says how the results would differ. */
public final class WhatIf {
    private final Weir weir;
    private final Revision revision;
    private final Map<Name, Side> files = new LinkedHashMap<>();
    private final Map<String, String> parameters = new TreeMap<>();
    private final List<Name> results = new ArrayList<>();
    private int parallelism;

    WhatIf(Weir weir, Revision revision) {
        this.weir = weir;
        this.revision = revision;
    }

    /** Another version of a source, a script or a workflow file, earlier or later, as {@code NAME@N}. */
    public WhatIf use(String reference) {
        Entry version = weir.latest().file(reference);
        files.put(version.name().requireData(), new Side(version.content(), Sources.of(weir, version)));
        return this;
    }

    /** Other bytes for a stored file. */
    public WhatIf replace(String file, byte[] bytes) {
        Entry version = revision.file(file);
        files.put(
                version.name().requireData(),
                new Side(
                        Content.of(bytes, version.content().mode()),
                        Source.of(version.name().toString(), bytes)));
        return this;
    }

    /** Sets a cell of the one row that the selector matches. */
    public WhatIf set(String table, RowSelector row, String column, String value) {
        return edit(table, new Edit.SetCell(row, column, value));
    }

    /** Leaves out every row that one of the selectors matches. */
    public WhatIf without(String table, List<RowSelector> rows) {
        return edit(table, new Edit.LeaveOut(rows));
    }

    /** Keeps only the rows that one of the selectors matches. */
    public WhatIf only(String table, List<RowSelector> rows) {
        return edit(table, new Edit.KeepOnly(rows));
    }

    private WhatIf edit(String table, Edit edit) {
        Entry version = Sheet.requireTable(revision.file(table));
        Side supposed = files.get(version.name());
        return replace(
                table,
                Faults.named(() -> edit.apply(supposed == null ? Sources.of(weir, version) : supposed.source())));
    }

    /** Another value, for every step that has this parameter. */
    public WhatIf param(String name, Object value) {
        parameters.put(name, value.toString());
        return this;
    }

    /** Asks about this output, folder or step. If none is named, the question is about all that the changes reach. */
    public WhatIf about(Name result) {
        results.add(result);
        return this;
    }

    public WhatIf inParallel(int processors) {
        parallelism = processors;
        return this;
    }

    /** Replays the steps in scratch space. A step's failure is part of the answer, and is not thrown. */
    public Consequences run(Progress progress) {
        if (files.isEmpty() && parameters.isEmpty()) {
            throw WeirException.invalid("a what-if needs something to change: a cell, rows, a parameter or a version");
        }
        Map<Name, Content> contents = new LinkedHashMap<>();
        Parcel parcel = Parcel.EMPTY;
        for (Map.Entry<Name, Side> file : files.entrySet()) {
            Content content = file.getValue().content();
            contents.put(file.getKey(), content);
            if (!weir.contains(content)) {
                parcel = parcel.with(content, file.getValue().bytes());
            }
        }
        return new Consequences(
                weir,
                weir.rehearse(
                        new Supposition(revision.commit(), contents, parcel, parameters, results, parallelism),
                        progress));
    }
}
