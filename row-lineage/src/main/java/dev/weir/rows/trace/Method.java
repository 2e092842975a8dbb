package dev.weir.rows.trace;

import dev.weir.rows.declared.KeyMapping;
import dev.weir.rows.probe.Budget;
import dev.weir.rows.probe.Rerun;
import dev.weir.rows.sql.SqlQuery;
import java.util.List;

/** How the rows of a step can be followed. */
public sealed interface Method {
    record Sql(SqlQuery query) implements Method {}

    record Declared(List<KeyMapping> mappings) implements Method {
        public Declared {
            mappings = List.copyOf(mappings);
        }
    }

    record Probed(Rerun rerun, Budget budget) implements Method {}

    /** They cannot, for a reason that is passed on to the user. */
    record Opaque(String reason) implements Method {}
}
