package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.content.FileTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Every published revision of three tables, through {@code bin/weir}. {@code -Dweir.data=FOLDER} points to them. */
@EnabledIfSystemProperty(named = "weir.data", matches = ".+")
class RealUpdatesIT {
    private static final String SLOPE = """
            NR == 1 { for (i = 1; i <= NF; i++) column[$i] = i; next }
            $column[value] > 0 { x = $column[time] - 2000; y = $column[value]; n++; sx += x; sy += y; sxx += x * x; sxy += x * y }
            END { printf "{\\"slope\\": %.9f}\\n", (n * sxy - sx * sy) / (n * sxx - sx * sx) }
            """;

    private Lab lab;
    private final Map<Integer, String> holds = new TreeMap<>();
    private int skipped;

    @BeforeEach
    void create(@TempDir Path folder) throws IOException {
        lab = new Lab(folder, 1);
    }

    private Lab.Result weir(String line) throws Exception {
        return Launcher.weir(lab, (line + " --json").split(" ", -1));
    }

    private static List<Path> revisions(String table) {
        return FileTree.children(Path.of(System.getProperty("weir.data"), table)).stream()
                .sorted()
                .toList();
    }

    /** Approves what is held, but for an emptied table, and compares each result with a direct run. */
    private void replay(String table, String time, String value, double tolerance) throws Exception {
        String command = "awk -F, -v time='" + time + "' -v value='" + value + "' -f slope.awk data.csv";
        lab.write("slope.awk", SLOPE)
                .write("weir.yaml", """
                steps:
                  fit:
                    run: COMMAND > fit.json
                    code: [slope.awk]
                    inputs: [data.csv]
                    outputs: [fit.json]
                decide:
                  - cost: 10m
                    audit: 0%
                    metrics:
                      slope: {file: fit.json, path: /slope, tolerance: TOLERANCE}
                """.replace("COMMAND", command).replace("TOLERANCE", String.valueOf(tolerance)));
        int number = 0;
        for (Path revision : revisions(table)) {
            number++;
            Files.write(lab.file("data.csv"), Files.readAllBytes(revision));
            Lab.Result result = weir("sync");
            if (result.exit() == 3) {
                holds.put(number, result.list("held", "reason").getFirst());
                result = weir((Files.readAllLines(revision).size() > 1 ? "approve" : "reject") + " data.csv");
            }
            assertThat(result.exit()).as(result.err()).isZero();
            skipped += result.steps().contains("fit deferred") || result.steps().contains("fit reused") ? 1 : 0;
            assertThat(Math.abs(slope(lab.read("fit.json")) - slope(lab.sh(command))))
                    .as("the error after revision " + number)
                    .isLessThanOrEqualTo(lab.status("fit.json").endsWith("deferred") ? tolerance : 0);
        }
        weir("sync --exact");
        assertThat(lab.read("fit.json")).isEqualTo(lab.sh(command));
        System.out.println(table + ": " + skipped + " deferred or reused; held " + holds);
    }

    private static double slope(String json) {
        return new Lab.Result(0, json, "").json().get("slope").asDouble();
    }

    @Test
    void annualMeans() throws Exception {
        replay("co2-annual", "Year", "Mean", 0.005);

        assertThat(holds).isEmpty();
        assertThat(skipped).isGreaterThanOrEqualTo(22);
    }

    @Test
    void maunaLoa() throws Exception {
        replay("co2-monthly-mauna-loa", "Decimal Date", "Average", 0.01);

        assertThat(holds).containsOnlyKeys(17, 40);
        assertThat(holds.get(17)).contains("7 fields");
        assertThat(holds.get(40)).contains("rows");
        assertThat(skipped).isGreaterThanOrEqualTo(20);
    }

    @Test
    void noRevisionOfTheTemperaturesIsHeldButAnInjectedSlipIs() throws Exception {
        lab.write("weir.yaml", "steps: {copy: {run: cp data.csv copy, inputs: [data.csv], outputs: [copy]}}");
        for (Path revision : revisions("temperature-annual")) {
            Files.write(lab.file("data.csv"), Files.readAllBytes(revision));

            assertThat(weir("sync").steps()).containsExactly("copy ran");
        }
        lab.sh("awk -F, -v OFS=, '$2 == 1998 && !done++ { $3 *= 1000 } 1' copy > data.csv");

        assertThat(weir("sync").list("held", "reason"))
                .singleElement()
                .asString()
                .contains("Year=1998", "Mean");
    }
}
