package dev.weir.reports.rows;

import dev.weir.objects.WeirException;
import dev.weir.rows.LineageException;
import dev.weir.tables.UnreadableException;
import java.util.function.Supplier;

/** Passes the faults that the readers of tables find on as the API's own kind of failure. */
final class Faults {
    private Faults() {}

    static <T> T named(Supplier<T> work) {
        try {
            return work.get();
        } catch (LineageException | UnreadableException e) {
            throw WeirException.invalid(String.valueOf(e.getMessage()));
        }
    }
}
