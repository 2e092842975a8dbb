package dev.weir.rows;

import dev.weir.tables.Row;
import java.util.Collection;
import java.util.List;

/**
 * The rows of one table that a step connects to the rows asked about.
 *
 * @param rows {@linkplain Row#index indexes} in order; none if only the whole table can be named
 * @param note why the answer is no stronger, or empty
 */
public record Link(Certainty certainty, List<Integer> rows, String note) {
    public Link {
        rows = rows.stream().sorted().distinct().toList();
    }

    public static Link whole(String reason) {
        return new Link(Certainty.WHOLE_INPUT, List.of(), reason);
    }

    /** Those of some rows that belong to one input. */
    public static Link to(String input, Collection<InputRow> rows, Certainty certainty, String note) {
        return new Link(
                certainty,
                rows.stream()
                        .filter(row -> row.input().equals(input))
                        .map(InputRow::row)
                        .toList(),
                note);
    }

    public boolean isWhole() {
        return certainty == Certainty.WHOLE_INPUT;
    }
}
