package dev.weir.rows.trace;

import dev.weir.rows.Absence;
import dev.weir.rows.Certainty;
import dev.weir.rows.Derivation;
import dev.weir.rows.Excerpt;
import dev.weir.rows.LineageException;
import dev.weir.rows.Link;
import dev.weir.rows.Origins;
import dev.weir.rows.RowSelector;
import dev.weir.rows.StepLineage;
import dev.weir.rows.declared.DeclaredLineage;
import dev.weir.rows.probe.ProbedLineage;
import dev.weir.rows.sql.SqlLineage;
import dev.weir.tables.Format;
import dev.weir.tables.Row;
import dev.weir.tables.Source;
import dev.weir.tables.Table;
import dev.weir.tables.UnreadableException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * Follows rows through every step. An unknown column, or a selector that matches no row or several, is a {@link
 * LineageException}. A step that cannot answer makes a whole-input hop that says why, and the trace goes on.
 */
public final class Tracer<V> {
    private static final String ALREADY_WHOLE = "the trace reached this step without single rows";

    private final VersionGraph<V> graph;

    public Tracer(VersionGraph<V> graph) {
        this.graph = graph;
    }

    public Trace<V> up(V table, RowSelector row) {
        return up(start(table, row));
    }

    public Trace<V> up(V table, Set<Integer> rows) {
        return up(start(table, rows));
    }

    private Trace<V> up(Selection<V> start) {
        return Frontier.walk(
                start,
                version -> graph.madeBy(version)
                        .map(step -> step.inputs().values())
                        .orElse(List.of()),
                from -> graph.madeBy(from.version())
                        .map(step -> hopsUp(step, from))
                        .orElse(List.of()));
    }

    public Trace<V> down(V table, RowSelector row) {
        return down(start(table, row));
    }

    public Trace<V> down(V table, Set<Integer> rows) {
        return down(start(table, rows));
    }

    private Trace<V> down(Selection<V> start) {
        return Frontier.walk(
                start,
                version -> graph.usedBy(version).stream().map(Step::output).toList(),
                from -> graph.usedBy(from.version()).stream()
                        .flatMap(step -> hopsDown(step, from).stream())
                        .toList());
    }

    /**
     * Why a table has no such row, from the step that made it back to where the row was lost.
     *
     * @throws LineageException if it has one
     */
    public List<Finding<V>> missing(V table, RowSelector selector) {
        Optional<Row> found = selector.first(table(table));
        if (found.isPresent()) {
            throw new LineageException(
                    selector + " is not missing: " + graph.file(table).name() + " has it on line "
                            + found.get().line());
        }
        Set<Finding<V>> findings = new LinkedHashSet<>();
        explain(table, selector, findings);
        return List.copyOf(findings);
    }

    private void explain(V table, RowSelector selector, Set<Finding<V>> findings) {
        Step<V> step = graph.madeBy(table).orElse(null);
        if (step == null) {
            findings.add(new Finding.NoSourceRow<>(table, selector));
            return;
        }
        Certainty known = step.method() instanceof Method.Sql ? Certainty.EXACT : Certainty.DECLARED;
        for (Absence absence : ask(step, lineage -> lineage.missing(selector))) {
            Certainty certainty = absence instanceof Absence.Unknown ? Certainty.WHOLE_INPUT : known;
            boolean fresh =
                    findings.add(new Finding.InStep<>(step.name(), table, selector, step.inputs(), certainty, absence));
            if (fresh && absence instanceof Absence.NotInInput earlier) {
                explain(Objects.requireNonNull(step.inputs().get(earlier.input())), earlier.selector(), findings);
            }
        }
    }

    private List<Hop<V>> hopsUp(Step<V> step, Selection<V> from) {
        Origins origins = from.whole()
                ? Origins.whole(step.inputs().keySet(), ALREADY_WHOLE)
                : ask(step, lineage -> lineage.up(new HashSet<>(from.rows())));
        List<Hop<V>> hops = new ArrayList<>();
        step.inputs()
                .forEach((input, version) -> hops.add(hop(
                        step,
                        input,
                        from,
                        version,
                        Objects.requireNonNull(origins.inputs().get(input)),
                        origins.derivations())));
        return hops;
    }

    private List<Hop<V>> hopsDown(Step<V> step, Selection<V> from) {
        List<Hop<V>> hops = new ArrayList<>();
        step.inputs().forEach((input, version) -> {
            if (version.equals(from.version())) {
                Link link = from.whole()
                        ? Link.whole(ALREADY_WHOLE)
                        : ask(step, lineage -> lineage.down(input, new HashSet<>(from.rows())));
                hops.add(hop(step, input, from, step.output(), link, List.of()));
            }
        });
        return hops;
    }

    private Hop<V> hop(Step<V> step, String input, Selection<V> from, V to, Link link, List<Derivation> derivations) {
        return new Hop<>(
                step.name(),
                input,
                from,
                new Selection<>(to, link.rows(), link.isWhole()),
                link.certainty(),
                link.note(),
                derivations);
    }

    private <T> T ask(Step<V> step, Function<StepLineage, T> question) {
        try (StepLineage lineage = lineage(step)) {
            return question.apply(lineage);
        } catch (LineageException | UnreadableException e) {
            return question.apply(new OpaqueLineage(step.inputs().keySet(), String.valueOf(e.getMessage())));
        }
    }

    private StepLineage lineage(Step<V> step) {
        if (step.method() instanceof Method.Opaque opaque) {
            return new OpaqueLineage(step.inputs().keySet(), opaque.reason());
        }
        Source output = graph.file(step.output());
        if (!Format.isTable(output.name())) {
            return new OpaqueLineage(step.inputs().keySet(), notATable(output));
        }
        Map<String, Source> inputs = new TreeMap<>();
        step.inputs().forEach((name, version) -> inputs.put(name, graph.file(version)));
        if (step.method() instanceof Method.Sql sql) {
            return new SqlLineage(sql.query(), inputs, output);
        }
        if (step.method() instanceof Method.Probed probed) {
            return new ProbedLineage(probed.rerun(), probed.budget(), inputs, output);
        }
        return new DeclaredLineage(((Method.Declared) step.method()).mappings(), inputs, output);
    }

    private Selection<V> start(V table, RowSelector row) {
        return new Selection<>(table, List.of(row.one(table(table)).index()), false);
    }

    private Selection<V> start(V table, Set<Integer> rows) {
        return new Selection<>(
                table, Excerpt.of(table(table), rows).stream().map(Row::index).toList(), false);
    }

    private Table table(V version) {
        Source file = graph.file(version);
        if (!Format.isTable(file.name())) {
            throw new LineageException(notATable(file));
        }
        return Table.of(file);
    }

    private static String notATable(Source file) {
        return file.name() + " is not a CSV or TSV file";
    }
}
