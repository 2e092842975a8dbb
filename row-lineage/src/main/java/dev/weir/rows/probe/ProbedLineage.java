package dev.weir.rows.probe;

import dev.weir.rows.Absence;
import dev.weir.rows.Cells;
import dev.weir.rows.Certainty;
import dev.weir.rows.Excerpt;
import dev.weir.rows.Link;
import dev.weir.rows.Origins;
import dev.weir.rows.RowSelector;
import dev.weir.rows.StepLineage;
import dev.weir.tables.Row;
import dev.weir.tables.Source;
import dev.weir.tables.Table;
import dev.weir.tables.UnreadableException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Upwards, finds a set of input rows that gives the output rows and from which no one row can be left out; there may be
 * other such sets. Downwards, finds the output rows that change or go when the input rows are left out.
 */
public final class ProbedLineage implements StepLineage {
    private static final String NOT_A_TABLE = "it is not a CSV or TSV file";
    private static final String NOT_REPRODUCED = "a rerun on the whole input does not give the stored rows again";

    private final Rerun rerun;
    private final Budget budget;
    private final Set<String> names;
    private final InputRows inputs;
    private final Table output;

    public ProbedLineage(Rerun rerun, Budget budget, Map<String, Source> inputs, Source output) {
        this.rerun = rerun;
        this.budget = budget;
        this.names = Set.copyOf(inputs.keySet());
        this.inputs = new InputRows(Map.copyOf(inputs));
        this.output = Table.of(output);
    }

    @Override
    public Origins up(Set<Integer> outputRows) {
        List<Row> wanted = Excerpt.of(output, outputRows);
        if (budget.isSpent()) {
            return Origins.whole(names, budget.ranOut());
        }
        Predicate<BitSet> gives =
                kept -> lost(wanted, kept).filter(List::isEmpty).isPresent();
        if (!gives.test(inputs.all())) {
            return Origins.whole(names, NOT_REPRODUCED);
        }
        Minimizer.Result result = new Minimizer(gives, budget).shrink(inputs.all());
        String note = result.minimal() ? "" : budget.ranOut() + ": these rows are enough, but fewer may be";
        return Origins.of(
                names,
                input -> inputs.isTable(input)
                        ? new Link(Certainty.PROBED, inputs.rowsOf(input, result.kept()), note)
                        : Link.whole(NOT_A_TABLE),
                List.of());
    }

    @Override
    public Link down(String input, Set<Integer> inputRows) {
        if (!inputs.isTable(input)) {
            return Link.whole(NOT_A_TABLE);
        }
        BitSet rest = inputs.without(input, inputRows);
        if (budget.isSpent()) {
            return Link.whole(budget.ranOut());
        }
        List<Row> stored = RowSelector.ALL.find(output);
        if (lost(stored, inputs.all()).filter(List::isEmpty).isEmpty()) {
            return Link.whole(NOT_REPRODUCED);
        }
        if (budget.isSpent()) {
            return Link.whole(budget.ranOut());
        }
        return lost(stored, rest)
                .map(rows -> new Link(Certainty.PROBED, rows, ""))
                .orElse(Link.whole("the step fails without these rows"));
    }

    @Override
    public List<Absence> missing(RowSelector selector) {
        return List.of(new Absence.Unknown("the step does not declare how its rows map"));
    }

    /** Those of some stored rows that a rerun gives less often or not at all; nothing if the rerun fails. */
    private Optional<List<Integer>> lost(List<Row> stored, BitSet kept) {
        Map<List<String>, Integer> owed = new HashMap<>();
        stored.forEach(row -> owed.merge(values(row), 1, Integer::sum));
        budget.spend();
        Optional<Source> result = rerun.run(inputs.files(kept));
        try {
            result.ifPresent(file -> Table.of(file)
                    .forEach(row -> owed.computeIfPresent(values(row), (_, count) -> count == 1 ? null : count - 1)));
        } catch (UnreadableException notATable) {
            return Optional.empty();
        }
        return result.map(_ -> stored.stream()
                .filter(row -> owed.containsKey(values(row)))
                .map(Row::index)
                .toList());
    }

    private static List<String> values(Row row) {
        return IntStream.range(0, row.width())
                .mapToObj(column -> Cells.value(row, column))
                .toList();
    }
}
