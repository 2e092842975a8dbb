package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.content.FileTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Rows and cells of the published revisions of NOAA's annual mean CO2, which {@code -Dweir.data=FOLDER} points to. */
@EnabledIfSystemProperty(named = "weir.data", matches = ".+")
class Co2RowsTest {
    private static Lab lab;

    @BeforeAll
    static void storeEveryRevision(@TempDir Path folder) throws IOException {
        lab = new Lab(folder, 1);
        for (Path revision : FileTree.children(Path.of(System.getProperty("weir.data"), "co2-annual")).stream()
                .sorted()
                .toList()) {
            lab.write("co2.csv", Files.readString(revision))
                    .ok("put", "co2.csv", "-m", revision.getFileName().toString());
        }
    }

    @Test
    void blameShowsTheMeanOf2023GoingUpAndBack() {
        JsonNode values = lab.ok("blame", "co2.csv", "--row", "Year=2023", "--column", "Mean", "--json")
                .json()
                .at("/rows/0/cells/0/values");

        assertThat(values.valueStream()
                        .map(value -> value.get("value").asString() + " "
                                + value.get("message").asString().substring(3, 13)))
                .containsSequence("419.31 2024-05-01", "419.55 2024-06-01", "419.31 2024-07-01");
    }

    @Test
    void aDecadesMeanTracesToItsTenSourceRowsThroughADeclaredCleaningStep() throws IOException {
        lab.write("clean.awk", Files.readString(Path.of("../examples/co2-trend/clean.awk")))
                .write("weir.yaml", """
                steps:
                  clean:
                    run: awk -F, -f clean.awk co2.csv > clean.csv
                    code: [clean.awk]
                    inputs: [co2.csv]
                    outputs: [clean.csv]
                    rows: {co2.csv: {key: [Year]}}
                  decades:
                    sql: SELECT Year // 10 * 10 AS decade, avg(Mean) AS mean FROM clean GROUP BY decade
                    inputs: [clean.csv]
                    outputs: [decades.csv]
                """)
                .sync();

        Lab.Result trace = lab.ok("trace", "decades.csv", "--row", "decade=2010", "--json");

        assertThat(trace.list("hops", "step", "certainty")).containsExactly("decades exact", "clean declared");
        assertThat(trace.list("ends", "name", "version")).containsExactly("co2.csv 38");
        assertThat(trace.json()
                        .at("/ends/0/rows")
                        .valueStream()
                        .map(row -> row.at("/values/0").asInt()))
                .containsExactlyElementsOf(IntStream.range(2010, 2020).boxed().toList());
    }
}
