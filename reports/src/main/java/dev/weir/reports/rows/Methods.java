package dev.weir.reports.rows;

import dev.weir.client.Weir;
import dev.weir.content.ContentReader;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import dev.weir.objects.Procedure;
import dev.weir.objects.Run;
import dev.weir.rows.declared.KeyMapping;
import dev.weir.rows.probe.Budget;
import dev.weir.rows.sql.SqlQuery;
import dev.weir.rows.trace.Method;
import dev.weir.tables.Format;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Finds, from what is stored of a run, how its rows can be followed. */
final class Methods {
    private final Weir weir;
    private final @Nullable Budget budget;
    private final Map<UUID, Optional<Method>> known = new HashMap<>();
    private final Map<Entry, Procedure> procedures = new HashMap<>();

    /** Without a budget, nothing is probed. */
    Methods(Weir weir, @Nullable Budget budget) {
        this.weir = weir;
        this.budget = budget;
    }

    Method of(Run run, Name output, Map<String, Entry> inputs) {
        if (!Format.of(output.toString()).equals(Optional.of(Format.TABLE))) {
            return new Method.Opaque(output + " is not a CSV or TSV file");
        }
        return known.computeIfAbsent(run.id(), _ -> stated(run))
                .orElseGet(() -> budget == null
                        ? new Method.Opaque(
                                "the step does not declare how its rows map; add `rows` to it, or use `weir trace --probe`")
                        : new Method.Probed(new StoredRerun(weir, run.id(), inputs, output), budget));
    }

    private Optional<Method> stated(Run run) {
        // First, since a recording's manifest says whatever its author likes, and that must never be run as SQL.
        if (run.outcome() == Run.Outcome.RECORDED) {
            return Optional.of(new Method.Opaque("a program recorded it, and Weir cannot see into that"));
        }
        Procedure procedure = procedures.computeIfAbsent(
                run.process(),
                process -> Procedure.parse(ContentReader.text(weir.pieces(), process.content(), process.toString())));
        if (procedure.language() == Procedure.Language.SQL) {
            Map<String, String> parameters = new HashMap<>(run.parameters());
            parameters.putAll(run.job().match());
            return Optional.of(new Method.Sql(new SqlQuery(procedure.command(), parameters)));
        }
        List<KeyMapping> mappings = weir.rowKeys(run.id()).stream()
                .map(key ->
                        new KeyMapping(key.input().toString(), key.inputColumns(), key.outputColumns(), key.grouped()))
                .toList();
        return mappings.isEmpty() ? Optional.empty() : Optional.of(new Method.Declared(mappings));
    }
}
