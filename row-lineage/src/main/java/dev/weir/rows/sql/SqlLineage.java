package dev.weir.rows.sql;

import dev.weir.rows.Absence;
import dev.weir.rows.Certainty;
import dev.weir.rows.Columns;
import dev.weir.rows.Derivation;
import dev.weir.rows.Excerpt;
import dev.weir.rows.InputCell;
import dev.weir.rows.InputRow;
import dev.weir.rows.LineageException;
import dev.weir.rows.Link;
import dev.weir.rows.Origins;
import dev.weir.rows.RowSelector;
import dev.weir.rows.StepLineage;
import dev.weir.tables.Row;
import dev.weir.tables.Source;
import dev.weir.tables.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The exact lineage of a stored result, worked out from its query and inputs. Where that cannot be done, the answer
 * names whole inputs and says why. The first question loads DuckDB and the inputs, which stay loaded until it is closed.
 */
public final class SqlLineage implements StepLineage {
    private final SqlQuery query;
    private final Map<String, Source> inputs;
    private final Table output;
    private @Nullable Session session;
    private @Nullable Replay replay;

    /** The inputs are named as they were for {@link SqlStep#run}. */
    public SqlLineage(SqlQuery query, Map<String, Source> inputs, Source output) {
        this.query = query;
        this.inputs = Map.copyOf(inputs);
        this.output = Table.of(output);
    }

    @Override
    public Origins up(Set<Integer> outputRows) {
        List<Row> rows = Excerpt.of(output, outputRows);
        return answer(replay -> origins(replay, rows), reason -> Origins.whole(inputs.keySet(), reason));
    }

    @Override
    public Link down(String input, Set<Integer> inputRows) {
        if (!inputs.containsKey(input)) {
            throw new LineageException(input + " is not an input of the step");
        }
        return answer(replay -> fed(replay, input, inputRows), Link::whole);
    }

    @Override
    public List<Absence> missing(RowSelector selector) {
        List<Wanted> wanted = selector.conditions().stream()
                .map(condition -> new Wanted(Columns.place(output, condition.column()), condition))
                .toList();
        return answer(replay -> new WhyNot(replay).explain(wanted), reason -> List.of(new Absence.Unknown(reason)));
    }

    @Override
    public void close() {
        if (session != null) {
            session.close();
        }
    }

    private <T> T answer(Function<Replay, T> exact, Function<String, T> otherwise) {
        if (session == null) {
            session = Session.open(query, inputs);
        }
        try {
            if (replay == null) {
                replay = new Replay(session);
            }
            if (replay.plan().fields().size() != output.columns().size()) {
                throw Pairing.disagreement();
            }
            return exact.apply(replay);
        } catch (InexactException e) {
            return otherwise.apply(String.valueOf(e.getMessage()));
        } catch (LineageException e) {
            return otherwise.apply(
                    "the SQL could not be traced, so only whole inputs can be named (" + e.getMessage() + ")");
        }
    }

    private Origins origins(Replay replay, List<Row> rows) {
        List<List<String>> cells = rows.stream().map(replay.likeness()::cells).toList();
        Pairing pairing = new Pairing(replay, output, cells);
        Map<List<String>, Derivation> known = new HashMap<>();
        List<Derivation> derivations = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            int index = rows.get(i).index();
            Derivation shared =
                    known.computeIfAbsent(cells.get(i), row -> derivation(replay, index, pairing.annotations(row)));
            derivations.add(new Derivation(index, shared.copies(), shared.cells()));
        }
        List<InputRow> used = known.values().stream()
                .flatMap(one -> one.copies().stream())
                .flatMap(copy -> copy.rows().stream())
                .toList();
        return Origins.of(inputs.keySet(), input -> Link.to(input, used, Certainty.EXACT, ""), derivations);
    }

    private Derivation derivation(Replay replay, int row, List<String> texts) {
        List<Annotation> copies = texts.stream().sorted().map(replay::read).toList();
        Map<Integer, SortedSet<Integer>> rowsByScan = new HashMap<>();
        copies.forEach(copy -> copy.scanned()
                .forEach(one -> rowsByScan
                        .computeIfAbsent(one.scan(), _ -> new TreeSet<>())
                        .add(one.row())));
        Map<String, List<InputCell>> cells = new LinkedHashMap<>();
        for (int column = 0; column < output.columns().size(); column++) {
            List<InputCell> sources = replay.plan().fields().get(column).origins().stream()
                    .flatMap(origin -> rowsByScan.getOrDefault(origin.scan(), Collections.emptySortedSet()).stream()
                            .map(index -> new InputCell(
                                    new InputRow(replay.scans().get(origin.scan()), index), origin.column())))
                    .distinct()
                    .sorted(Comparator.comparing(InputCell::row).thenComparing(InputCell::column))
                    .toList();
            if (!sources.isEmpty()) {
                cells.put(output.columnName(column), sources);
            }
        }
        return new Derivation(row, copies.stream().map(Annotation::polynomial).toList(), cells);
    }

    private Link fed(Replay replay, String input, Set<Integer> inputRows) {
        Pairing pairing = new Pairing(replay, output, replay.fedBy(input, inputRows));
        return new Link(
                Certainty.EXACT, pairing.indexes(annotation -> replay.mentions(annotation, input, inputRows)), "");
    }
}
