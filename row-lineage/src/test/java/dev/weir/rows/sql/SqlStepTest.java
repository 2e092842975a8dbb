package dev.weir.rows.sql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.rows.LineageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SqlStepTest {
    private static final String SALES = "id,item,price\n007,pen,1.5\n010,ink,NA\n003,pad,4\n";
    private static final String MIXED = "id,v\n1,n.d.\n2,9\n3,100\n";

    @TempDir
    Path folder;

    @Test
    void runsAsAProcessFromItsEnvironment() throws Exception {
        Files.writeString(Files.createDirectory(folder.resolve("data")).resolve("sales.csv"), SALES);
        assertThat(launch(new SqlQuery("SELECT id, item FROM sales WHERE price > $least;", Map.of("least", "1"))))
                .isEmpty();
        assertThat(folder.resolve("out/dear.tsv")).hasContent("id\titem\n003\tpad\n007\tpen\n");
    }

    @Test
    void aProcessFailsWithOneMessage() throws Exception {
        assertThat(launch(SqlQuery.of("SELECT 1\nFORM sales x")))
                .startsWith("bad SQL, line 2: syntax error")
                .hasLineCount(1);
    }

    @Test
    void sortsUnlessTheQueryDoes() {
        assertThat(Ran.of("SELECT * FROM sales", "sales.csv", SALES).text())
                .isEqualTo("id,item,price\n003,pad,4.0\n007,pen,1.5\n010,ink,\n");
        assertThat(Ran.of("SELECT item FROM sales ORDER BY id DESC -- last first", "sales.csv", SALES)
                        .text())
                .isEqualTo("item\nink\npen\npad\n");
    }

    @Test
    void aParameterIsAValueAndNeverSql() {
        SqlQuery query = new SqlQuery(
                "SELECT $item, '$item' AS plain, count(*) AS n FROM sales WHERE item = $item",
                Map.of("item", "x' OR '1'='1"));
        assertThat(Ran.of(query, Ran.files("sales.csv", SALES)).text())
                .isEqualTo("$item,plain,n\nx' OR '1'='1,$item,0\n");
    }

    @Test
    void readsTablesAsPeopleSaveThem() {
        String saved =
                "\ufeffField survey;;;\r\n\r\nday;Depth (m);land;serial\r\n2024-02-29;1,5;NA;12345678901234567890\r\n2024-03-01;2,25;NO;1\r\n";
        assertThat(Ran.of(
                                "SELECT year(day) AS y, \"Depth (m)\" * 2 AS d, land, serial FROM dive_log",
                                "in/dive-log.csv",
                                saved)
                        .text())
                .isEqualTo("y,d,land,serial\n2024,3.0,NA,12345678901234567890\n2024,4.5,NO,1\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT min(v) FROM t",
                "SELECT MAX(t.V) OVER () FROM t",
                "SELECT median(v) FROM t",
                "SELECT avg(v) FROM t",
                "SELECT id FROM t WHERE v > 5"
            })
    void aWordAmongNumbersIsNamedWhereItWouldSpoilTheResult(String query) {
        assertThatThrownBy(() -> Ran.of(query, "t.csv", MIXED))
                .hasMessageContaining("column v of t.csv is text, since line 2 has a word among its numbers");
    }

    @Test
    void aColumnOfNumbersAndWordsMayBeCastOrUsedAsALabel() {
        assertThat(Ran.of("SELECT min(v) AS least FROM (SELECT TRY_CAST(v AS DOUBLE) AS v FROM t)", "t.csv", MIXED)
                        .text())
                .isEqualTo("least\n9.0\n");
        assertThat(Ran.of("SELECT v, max(id) AS last FROM t GROUP BY v", "t.csv", MIXED)
                        .text())
                .isEqualTo("v,last\n100,3\n9,2\nn.d.,1\n");
    }

    @Test
    void aTableWithoutRowsFitsAnyQuery() {
        assertThat(Ran.of(
                                "SELECT sum(price) AS total, count(*) AS n FROM sales WHERE item = 'pen'",
                                "sales.csv",
                                "item,price\n")
                        .text())
                .isEqualTo("total,n\n,0\n");
    }

    @Test
    void readsAndWritesNoOtherFile() throws IOException {
        Path other = Files.writeString(folder.resolve("other.csv"), "a\n1\n");
        assertThatThrownBy(() -> Ran.of("SELECT * FROM read_csv('" + other + "')"))
                .hasMessageContaining("reads only its inputs");
        assertThatThrownBy(() -> Ran.of("SELECT * FROM '" + other + "'")).hasMessageContaining("there is no table");
        assertThatThrownBy(() -> Ran.of("COPY (SELECT 1) TO '" + other + "'"))
                .hasMessageContaining("exactly one SELECT");
        assertThat(other).hasContent("a\n1\n");
    }

    @Test
    void extensionsAndOutsideAccessAreOffAndLocked() {
        assertThat(Ran.of("""
                SELECT current_setting('enable_external_access') AS a, current_setting('autoinstall_known_extensions') AS b,
                  current_setting('autoload_known_extensions') AS c, current_setting('lock_configuration') AS d
                """).text()).isEqualTo("a,b,c,d\nfalse,false,false,true\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            SELECT cost FROM sales            | bad SQL: Referenced column "cost" not found
            SELECT * FROM sale                | bad SQL: there is no table sale; the tables are sales
            SELECT $limit                     | bad SQL: $limit is not a parameter of the step
            SELECT 1; SELECT 2                | bad SQL: a step is exactly one SELECT statement
            SELECT item::INTEGER FROM sales   | bad SQL: Could not convert string 'pen'
            """)
    void badSqlIsNamed(String sql, String message) {
        assertThatThrownBy(() -> Ran.of(sql, "sales.csv", SALES))
                .isInstanceOf(LineageException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void twoInputsCannotBeOneTable() {
        assertThatThrownBy(() -> Ran.of("FROM t", "a/t.csv", SALES, "b/t.csv", SALES))
                .hasMessageContaining("a/t.csv and b/t.csv");
    }

    /** What the process printed, which is nothing exactly if it succeeded. */
    private String launch(SqlQuery query) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                SqlStep.class.getName());
        builder.environment().putAll(SqlStep.environment(query, List.of("data/sales.csv"), "out/dear.tsv"));
        Process process =
                builder.directory(folder.toFile()).redirectErrorStream(true).start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(printed).isEqualTo(printed.isEmpty() ? 0 : 1);
        return printed;
    }
}
