package dev.weir.rows.sql;

import java.util.List;
import java.util.stream.Collectors;

/** A query whose lineage is known, with its WITH names written out. */
sealed interface Plan {
    List<Field> fields();

    /** Gives the query's rows, with each one's {@link Annotation} as one more column. */
    String sql();

    /** The same as a FROM item, its columns named by place and the annotation {@code p}. */
    default String byPlace() {
        return byPlace(sql(), fields().size());
    }

    private static String byPlace(String sql, int width) {
        return "(" + sql + ") AS t(" + String.join(", ", Sql.places(width)) + ", p)";
    }

    private static String merged(String sql, int width) {
        String places = String.join(", ", Sql.places(width));
        return "SELECT " + places + ", " + Annotation.sum("p") + " FROM " + byPlace(sql, width) + " GROUP BY " + places;
    }

    record Scan(LoadedTable table, int number, List<Field> fields) implements Plan {
        @Override
        public String sql() {
            return table.annotated(number);
        }
    }

    /** Rows that are written in the query. */
    record Constant(String query, List<Field> fields) implements Plan {
        @Override
        public String sql() {
            return "SELECT *, " + Annotation.ONE + " FROM (" + query + ")";
        }
    }

    record Union(List<Plan> branches, boolean distinct, List<Field> fields) implements Plan {
        @Override
        public String sql() {
            String all = branches.stream()
                    .map(branch -> "(" + branch.sql() + ")")
                    .collect(Collectors.joining(" UNION ALL "));
            return distinct ? merged(all, fields.size()) : all;
        }
    }

    record Select(Block block, boolean distinct, List<Field> fields) implements Plan {
        @Override
        public String sql() {
            return distinct ? merged(block.sql(), fields.size()) : block.sql();
        }
    }
}
