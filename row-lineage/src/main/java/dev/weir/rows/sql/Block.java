package dev.weir.rows.sql;

import java.util.List;

/**
 * The clauses of one SELECT. The annotation comes after the items, so that GROUP BY 1 keeps its meaning.
 *
 * @param groupBy the whole clause, or empty
 */
record Block(String items, From from, List<Clause> where, boolean aggregates, String groupBy, List<Clause> having) {
    String sql() {
        return "SELECT " + items + ", " + (aggregates ? Annotation.sum(from.annotation()) : from.annotation())
                + " FROM " + from.sql()
                + Sql.where(Clause.sql(where)) + groupBy
                + (having.isEmpty() ? "" : " HAVING " + String.join(" AND ", Clause.sql(having)));
    }

    Block aggregating() {
        return new Block(items, from, where, true, groupBy, having);
    }

    Block withHaving(List<Clause> conditions) {
        return new Block(items, from, where, aggregates, groupBy, conditions);
    }
}
