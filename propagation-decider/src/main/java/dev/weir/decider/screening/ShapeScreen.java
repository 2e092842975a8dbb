package dev.weir.decider.screening;

import dev.weir.decider.screening.Finding.Rule;
import dev.weir.tables.Comparison;
import dev.weir.tables.RowChange;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The rules on the number of rows and of their fields. */
final class ShapeScreen {
    /** A raggedness that was accepted is news again once it spreads to this much more of the table. */
    private static final double SPREAD = 0.25;

    private final Comparison comparison;
    private final FieldCounts accepted;
    private final FieldCounts update;
    private final Map<Integer, RowChange> firstBySurplus = new LinkedHashMap<>();

    ShapeScreen(Comparison comparison, FieldCounts accepted) {
        this.comparison = comparison;
        this.accepted = accepted;
        this.update = new FieldCounts(comparison.after().headerWidth());
    }

    void see(RowChange change) {
        update.add(change.row());
        int surplus = update.surplus(change.row());
        if (surplus != 0) {
            firstBySurplus.putIfAbsent(surplus, change);
        }
    }

    /** Whether a row's cells may stand under the wrong headings, so that judging them would only add noise. */
    boolean isMisaligned(RowChange change) {
        int surplus = update.surplus(change.row());
        return surplus != 0 && accepted.count(surplus) == 0;
    }

    List<Finding> findings() {
        List<Finding> findings = new ArrayList<>();
        if (2L * comparison.rowsAfter() < comparison.rowsBefore()) {
            String message = "The number of rows fell from %s to %s. Is the file cut short?"
                    .formatted(comparison.rowsBefore(), comparison.rowsAfter());
            findings.add(new Finding(Rule.ROWS_LOST, null, null, message));
        }
        firstBySurplus.forEach((surplus, first) -> {
            if (isMisaligned(first) || update.share(surplus) > accepted.share(surplus) + SPREAD) {
                findings.add(ragged(first, update.count(surplus)));
            }
        });
        return findings;
    }

    private Finding ragged(RowChange first, int rows) {
        String label = comparison.label(first);
        String message = "%s %s under a header of %s, starting at line %s (%s). Values may be in the wrong columns."
                .formatted(
                        rows == 1 ? "1 row has" : rows + " rows have",
                        Words.count(first.row().width(), "field"),
                        comparison.after().headerWidth(),
                        first.row().line(),
                        label);
        return new Finding(Rule.FIELD_COUNT, label, null, message);
    }
}
