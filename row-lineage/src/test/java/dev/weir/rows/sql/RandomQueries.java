package dev.weir.rows.sql;

import java.util.List;
import java.util.Random;

/** Makes queries over the tables r and s. Like the tables, each has the columns a and b, and one that is never NULL. */
final class RandomQueries {
    private static final List<String> FILTERS =
            List.of("true", "x.a > 0", "x.a <> x.b", "x.a IS NULL OR x.b = 1", "x.b IN (0, 2)", "x.c = 'u'");
    private static final List<String> VALUES =
            List.of("x.a", "x.b", "x.a + x.b", "coalesce(x.b, 1)", "CASE WHEN x.c = 'u' THEN x.a END");

    private final Random random;

    RandomQueries(Random random) {
        this.random = random;
    }

    /** Few values, so that there are duplicates and matches. */
    String table() {
        StringBuilder text = new StringBuilder("a,b,c\n");
        for (int rows = 2 + random.nextInt(5); rows > 0; rows--) {
            text.append(pick("", "0", "1", "1", "2") + "," + pick("", "0", "1", "1") + "," + pick("u", "v") + "\n");
        }
        return text.toString();
    }

    String withoutAggregates(int depth) {
        String select = pick("SELECT ", "SELECT DISTINCT ");
        return switch (random.nextInt(depth == 0 ? 1 : 6)) {
            case 0 ->
                select + pick(VALUES) + " AS a, " + pick(VALUES) + " AS b, x.c FROM " + relation(depth) + " x WHERE "
                        + pick(FILTERS);
            case 1 ->
                select + "x.a, y.b, y.c FROM " + relation(depth) + " x JOIN " + relation(depth) + " y ON "
                        + pick("x.b = y.a", "x.a <= y.b", "x.c = y.c");
            case 2 ->
                select + "y.a, x.b, x.c FROM " + relation(depth) + " x, " + relation(depth) + " y WHERE x.b = y.b AND ("
                        + pick(FILTERS) + ")";
            case 3 -> select + "* FROM " + relation(depth) + " x NATURAL JOIN " + relation(depth) + " y";
            case 4 ->
                "(" + withoutAggregates(depth - 1) + pick(") UNION (", ") UNION ALL (") + withoutAggregates(depth - 1)
                        + ")";
            default ->
                "WITH w" + depth + " AS (" + withoutAggregates(depth - 1) + ") " + select + "x.a, y.b, c FROM w" + depth
                        + " x JOIN w" + depth + " y USING (c)";
        };
    }

    String withAggregates() {
        String key = pick("x.a", "x.c", "x.b % 2");
        return "SELECT " + key + " AS k, count(*) AS n, "
                + pick("sum(x.b)", "avg(x.a)", "count(DISTINCT x.b)", "min(x.c)") + " AS v FROM ("
                + withoutAggregates(1) + ") x GROUP BY " + pick("1", "ALL", key) + pick("", "", " HAVING count(*) > 1");
    }

    private String relation(int depth) {
        return depth == 0 || random.nextInt(3) == 0 ? pick("r", "s") : "(" + withoutAggregates(depth - 1) + ")";
    }

    private String pick(String... choices) {
        return pick(List.of(choices));
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
