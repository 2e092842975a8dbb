package dev.weir.rows.sql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.rows.Certainty;
import dev.weir.rows.Derivation;
import dev.weir.rows.InputRow;
import dev.weir.rows.Origins;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SqlLineageTest {
    private static final String S = "k,a\n1,x\n2,y\n2,z\n";
    private static final String T = "k,b\n2,p\n3,q\n";

    /** From Ives's talk on mappings and provenance. */
    @Test
    void aCatEatsGrayFoodInTwoWays() {
        Ran ran = Ran.of(
                "SELECT DISTINCT c.org, color FROM consumes c JOIN colors ON eats = colors.org",
                "consumes.csv",
                "org,eats\ncat,mouse\ncat,rat\n",
                "colors.csv",
                "org,color\nmouse,gray\nmouse,red\nrat,gray\n");
        Function<InputRow, String> letter =
                row -> (row.input().equals("consumes.csv") ? "pq" : "rst").substring(row.row(), row.row() + 1);
        assertThat(ran.up("color=gray").derivations().getFirst().polynomial().format(letter))
                .isEqualTo("p*r + q*t");
        assertThat(ran.up("color=red").derivations().getFirst().polynomial().format(letter))
                .isEqualTo("p*s");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            SELECT * FROM s NATURAL JOIN t                                          | a=y   | s2*t1         | k=s2.k a=s2.a b=t1.b
            SELECT t.*, upper(a) AS u FROM s, t WHERE s.k = t.k                     | u=Z   | s3*t1         | k=t1.k b=t1.b
            SELECT * FROM s LEFT JOIN t USING (k)                                   | k=1   | s1            | k=s1.k a=s1.a
            SELECT * FROM s RIGHT JOIN t USING (k)                                  | a=y   | s2*t1         | k=t1.k a=s2.a b=t1.b
            SELECT k FROM s FULL JOIN t USING (k)                                   | k=3   | t2            | k=t2.k
            SELECT k FROM s UNION SELECT k FROM t ORDER BY 1 DESC                   | k=2   | s2 + s3 + t1  | k=s2.k k=s3.k k=t1.k
            SELECT l.a, r.a FROM s l JOIN s r ON l.k < r.k                          | a_1=z | s1*s3         | a=s1.a a_1=s3.a
            SELECT k, count(*) AS n FROM s GROUP BY ALL HAVING n > 1                | k=2   | s2 + s3       | k=s2.k k=s3.k
            SELECT round(geomean(k)) AS g FROM s                                    | g=2   | s1 + s2 + s3  | ``
            SELECT count(*) AS n FROM s WHERE k > 9                                 | n=0   | 1             | ``
            SELECT * EXCLUDE (k) REPLACE (k AS a) FROM t, (SELECT 1 AS a)           | b=q   | t2            | b=t2.b a=t2.k
            SELECT a, w FROM s JOIN (VALUES (1, 'one')) v(k, w) USING (k)           | a=x   | s1            | a=s1.a
            WITH s(j) AS (SELECT k FROM s GROUP BY 1) SELECT * FROM s JOIN t ON j = k | j=2 | (s2 + s3)*t1  | j=s2.k j=s3.k k=t1.k b=t1.b
            SELECT concat(' ', a, ';') AS c, NULL AS n FROM s                       | c=y;  | s2            | ``
            """)
    void givesThePolynomialAndTheCopiedCells(String sql, String row, String polynomial, String cells) {
        Origins origins = Ran.of(sql, "s.csv", S, "t.csv", T).up(row);
        assertThat(origins.inputs().values()).allMatch(link -> link.certainty() == Certainty.EXACT);
        Derivation derivation = origins.derivations().getFirst();
        assertThat(derivation.polynomial().format(SqlLineageTest::name)).isEqualTo(polynomial);
        assertThat(derivation.cells().entrySet().stream()
                        .flatMap(column -> column.getValue().stream()
                                .map(cell -> column.getKey() + "=" + name(cell.row()) + "." + cell.column()))
                        .collect(Collectors.joining(" ")))
                .isEqualTo(cells);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SELECT k, rank() OVER (ORDER BY a) FROM s                 | a window function
            SELECT * FROM (FROM s ORDER BY a LIMIT 1)                 | LIMIT
            SELECT k FROM s EXCEPT SELECT k FROM t                    | EXCEPT
            SELECT * FROM s WHERE k IN (SELECT k FROM t)              | a subquery outside FROM
            SELECT * FROM s ANTI JOIN t USING (k)                     | ANTI JOIN
            SELECT DISTINCT ON (k) * FROM s                           | DISTINCT ON
            SELECT k, count(*) FROM s GROUP BY ROLLUP (k)             | ROLLUP
            SELECT * FROM s WHERE random() < 2                        | random()
            SELECT * FROM s, (SELECT s.k + 1 AS j)                    | a name from outside
            SELECT k FROM s WHERE s IS NOT NULL                       | a whole row
            SELECT * FROM (SELECT first(a) AS f FROM s)               | first() without an order
            SELECT * FROM s, range(2)                                 | a table function
            WITH RECURSIVE r AS (SELECT 1 AS n UNION SELECT n FROM r) FROM r | WITH RECURSIVE
            """)
    void otherSqlRunsAndSaysWhyItNamesWholeInputs(String sql, String reason) {
        Origins origins = Ran.of(sql, "s.csv", S, "t.csv", T).ask(lineage -> lineage.up(Set.of(0)));
        assertThat(origins.inputs().get("s.csv").isWhole()).isTrue();
        assertThat(origins.inputs().get("s.csv").note()).contains(reason).endsWith("only whole inputs can be named");
    }

    @Test
    void aStoredRowThatTheQueryDoesNotGiveIsNotExplained() {
        Ran altered = new Ran(SqlQuery.of("SELECT k, a FROM s"), Ran.files("s.csv", S), "k,a\n1,w\n");
        assertThat(altered.up("k=1").inputs().get("s.csv").note())
                .startsWith("running the SQL again does not give the stored rows");
    }

    @Test
    void aSumMayDifferInItsLastDigits() {
        Ran ran = new Ran(
                SqlQuery.of("SELECT sum(v) AS total FROM s"), Ran.files("s.csv", "v\n0.1\n0.2\n0.3\n"), "total\n0.6\n");
        assertThat(ran.up("total=0.6").inputs().get("s.csv").rows()).containsExactly(0, 1, 2);
    }

    @Test
    void parametersAreBoundAgainForATrace() {
        Ran ran =
                Ran.of(new SqlQuery("SELECT a FROM s WHERE k >= $least", Map.of("least", "2")), Ran.files("s.csv", S));
        assertThat(ran.up("a=z").inputs().get("s.csv").rows()).containsExactly(2);
        assertThat(ran.missing("a=x").getFirst().describe()).isEqualTo("the filter WHERE k >= $least dropped it");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            SELECT a AS name FROM s                                  | name=w  | no row of s.csv has a=w []
            SELECT a FROM s WHERE k > 0 AND a LIKE 'y%'              | a=x     | the filter WHERE a LIKE 'y%' dropped it [s1]
            SELECT a, b FROM s JOIN t ON s.k = t.k                   | a=x     | the join ON s.k = t.k found no partner for it [s1]
            SELECT * FROM s JOIN t USING (k)                         | k=1     | the join USING (k) found no partner for it [s1]
            SELECT a, b FROM s, t WHERE s.k = t.k                    | b=q     | the join WHERE s.k = t.k found no partner for it [t2]
            SELECT k FROM s GROUP BY k HAVING count(*) > 1           | k=1.0   | the filter HAVING count(*) > 1 dropped it [s1]
            SELECT k, count(*) AS n FROM s GROUP BY k                | k=2 n=3 | no row gives k=2, n=3 [s2, s3]
            SELECT k * 10 AS d FROM s                                | d=30    | no row gives d=30 []
            WITH w AS (FROM s WHERE a <> 'y') FROM w JOIN t USING (k) | a=y    | the filter WHERE a != 'y' dropped it [s2]
            SELECT k FROM s UNION SELECT k FROM t WHERE b = 'p'      | k=3     | no row of s.csv has k=3 []; the filter WHERE b = 'p' dropped it [t2]
            """)
    void saysWhyARowIsMissing(String sql, String selector, String reasons) {
        assertThat(Ran.of(sql, "s.csv", S, "t.csv", T).missing(selector.split(" ", -1)).stream()
                        .map(absence -> absence.describe() + " "
                                + absence.rows().stream()
                                        .map(SqlLineageTest::name)
                                        .toList())
                        .collect(Collectors.joining("; ")))
                .isEqualTo(reasons);
    }

    private static String name(InputRow row) {
        return row.input().substring(0, 1) + (row.row() + 1);
    }
}
