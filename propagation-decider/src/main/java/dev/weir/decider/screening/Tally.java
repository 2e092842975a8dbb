package dev.weir.decider.screening;

import dev.weir.decider.screening.Finding.Rule;
import dev.weir.tables.Comparison;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** One column's findings: the first cell to break each rule, and how many more did. */
final class Tally {
    private final Comparison comparison;
    private final Map<Rule, Finding> firsts = new EnumMap<>(Rule.class);
    private final Map<Rule, Long> counts = new EnumMap<>(Rule.class);

    Tally(Comparison comparison) {
        this.comparison = comparison;
    }

    /** Counts a cell. The cause continues "Mean in the row Year=2001 (line 23) ...". */
    void add(Rule rule, Cell cell, Supplier<String> cause) {
        if (counts.merge(rule, 1L, Long::sum) > 1) {
            return;
        }
        String row = comparison.label(cell.change());
        String column = comparison.after().columnName(cell.column());
        String where = comparison.key().isEmpty() ? row : "the row " + row;
        String message = "%s in %s (line %s) %s"
                .formatted(column, where, cell.change().row().line(), cause.get());
        firsts.put(rule, new Finding(rule, row, column, message));
    }

    boolean has(Rule rule) {
        return firsts.containsKey(rule);
    }

    List<Finding> findings() {
        return firsts.values().stream().map(this::withCount).toList();
    }

    private Finding withCount(Finding first) {
        long more = counts.getOrDefault(first.rule(), 1L) - 1;
        String others = more == 0 ? "" : " The column has " + Words.count(more, "more cell") + " like it.";
        return new Finding(first.rule(), first.row(), first.column(), first.message() + others);
    }
}
