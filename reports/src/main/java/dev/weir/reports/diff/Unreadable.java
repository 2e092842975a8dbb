package dev.weir.reports.diff;

import dev.weir.client.Weir;
import dev.weir.objects.Entry;
import dev.weir.tables.Table;
import dev.weir.tables.UnreadableException;
import java.util.Optional;

/** Says why a stored table is not being treated as one.  */
public record Unreadable(Weir weir) {

    /** Why a version that is named as a table cannot be read as one; nothing if it can, or is no table. */
    public Optional<String> cause(Entry version) {
        try {
            if (Sources.isTable(version)) {
                Table.of(Sources.of(weir, version)).forEach(_ -> {});
            }
            return Optional.empty();
        } catch (UnreadableException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }
}
