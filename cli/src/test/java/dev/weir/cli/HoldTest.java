package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Updates that look wrong. Every error here is injected. */
class HoldTest extends InLab {
    private static final String TABLE = IntStream.range(0, 20)
            .mapToObj(i -> (2000 + i) + "," + (370 + 2 * i) + ".25,0.10\n")
            .collect(Collectors.joining("", "Year,Mean,Uncertainty\n", ""));
    private static final String SLIP = TABLE.replace("380.25", "380250");
    private static final String COPY =
            "steps:\n  copy: {run: cp co2.csv out.csv, inputs: [co2.csv], outputs: [out.csv]}\n";

    private Lab.Result slip() throws IOException {
        lab.write("weir.yaml", COPY).write("co2.csv", TABLE).sync();
        return lab.write("co2.csv", SLIP).weir("sync", "--json");
    }

    @Test
    void aUnitSlipIsHeldWithNoDecideSectionAndItsRowAndColumnAreNamed() throws IOException {
        Lab.Result result = slip();

        assertThat(result.exit()).isEqualTo(3);
        assertThat(result.list("held", "name", "version", "reason"))
                .singleElement()
                .asString()
                .startsWith("co2.csv 2 ")
                .contains("Year=2005", "Mean");
        assertThat(result.steps()).containsExactly("copy blocked");
        assertThat(List.of(lab.status("co2.csv"), lab.status("out.csv"))).containsExactly("1 held", "1 blocked");
        assertThat(List.of(lab.cat("co2.csv"), lab.read("out.csv"))).containsOnly(TABLE);
        assertThat(List.of(lab.cat("co2.csv@2"), lab.read("co2.csv"))).containsOnly(SLIP);
        assertThat(lab.ok("cat", "co2.csv").err()).contains("co2.csv@2 is held");
        assertThat(lab.ok("why", "co2.csv").out()).contains("Year=2005", "weir approve");
    }

    @Test
    void aHoldStandsWithoutNewCommits() throws IOException {
        slip();
        long commits = lab.commits();

        assertThat(List.of(lab.weir("sync").exit(), lab.weir("put", "co2.csv").exit()))
                .containsOnly(3);
        assertThat(lab.commits()).isEqualTo(commits);
        assertThat(lab.write("other", "").weir("put", "other").exit()).isZero();
    }

    @Test
    void approvingLetsItThrough() throws IOException {
        slip();
        String whileHeld = String.valueOf(lab.commits());

        assertThat(lab.ok("approve", "co2.csv", "--json").steps()).containsExactly("copy ran");
        assertThat(List.of(lab.read("out.csv"), lab.status("co2.csv"))).containsExactly(SLIP, "2 current");
        assertThat(lab.lineage("co2.csv@2", "--down")).contains("out.csv@2");
        assertThat(lab.ok("cat", "co2.csv", "--at", whileHeld).out()).isEqualTo(TABLE);
        assertThat(lab.weir("approve", "co2.csv").err()).contains("not held");
    }

    @Test
    void rejectingKeepsItInHistoryMarkedAndRestoresTheFile() throws IOException {
        slip();
        assertThat(lab.weir("reject", "co2.csv@1").exit()).isEqualTo(1);

        assertThat(lab.ok("reject", "co2.csv@2", "--json").steps()).isEmpty();
        assertThat(List.of(lab.read("co2.csv"), lab.status("co2.csv"), lab.status("out.csv")))
                .containsExactly(TABLE, "1 current", "1 current");
        assertThat(lab.ok("log", "co2.csv").out()).contains("held, then rejected");
        assertThat(lab.cat("co2.csv@2")).isEqualTo(SLIP);
        lab.edit("co2.csv", "380.25", "380.31").sync();
        assertThat(lab.status("co2.csv")).isEqualTo("3 current");
    }

    @ParameterizedTest
    @ValueSource(strings = {"380.31", "380.25"})
    void aLaterGoodVersionReplacesTheHold(String corrected) throws IOException {
        slip();

        lab.edit("co2.csv", "380250", corrected).sync();

        assertThat(lab.status("co2.csv")).isEqualTo("3 current");
        assertThat(lab.read("out.csv")).contains(corrected);
    }

    @Test
    void aSecondBadVersionIsJudgedAgainstTheAcceptedOne() throws IOException {
        slip();

        assertThat(lab.edit("co2.csv", "370.25", "370.26")
                        .weir("sync", "--json")
                        .list("held", "version"))
                .containsExactly("3");
    }

    @Test
    void revertingReplacesTheHold() throws IOException {
        slip();

        lab.ok("revert", "co2.csv@1");

        assertThat(List.of(lab.read("co2.csv"), lab.status("co2.csv"))).containsExactly(TABLE, "3 current");
    }

    @Test
    void anotherFolderKeepsTheAcceptedFileUntilTheUpdateIsApproved() throws IOException {
        slip();
        Path other = Files.createDirectory(folder.resolve("other"));
        lab.in(other, "", "init", "--store", lab.root.toString());
        for (int i = 0; i < 2; i++) {
            assertThat(lab.in(other, "", "sync").exit()).isEqualTo(3);
            assertThat(other.resolve("co2.csv")).hasContent(TABLE);
        }

        lab.in(other, "", "approve", "co2.csv");

        assertThat(other.resolve("co2.csv")).hasContent(SLIP);
        assertThat(lab.sync()).isEmpty();
    }

    @Test
    void aDryRunForeseesTheHold() throws IOException {
        lab.write("weir.yaml", COPY).write("co2.csv", TABLE).sync();

        Lab.Result dry = lab.write("co2.csv", SLIP).ok("sync", "--dry-run", "--json");
        Lab.Result real = lab.weir("sync", "--json");

        assertThat(dry.json().get("held")).isEqualTo(real.json().get("held")).hasSize(1);
        assertThat(dry.steps()).isEqualTo(real.steps());
    }

    @Test
    void aTableThatFeedsNothingOrOptsOutOrCannotBeReadIsNotHeld() throws IOException {
        lab.write("co2.csv", TABLE).ok("put", "co2.csv");
        lab.write("co2.csv", SLIP).ok("put", "co2.csv");
        lab.write("co2.csv", TABLE)
                .write("weir.yaml", COPY + "unscreened: [co2.csv]")
                .sync();
        assertThat(lab.write("co2.csv", SLIP).sync()).containsExactly("copy ran");

        Files.write(lab.write("weir.yaml", COPY).file("co2.csv"), new byte[] {'P', 'K', 3, 4, 0, 0, -1});
        assertThat(lab.sync()).containsExactly("copy ran");
    }

    @Test
    void theSameTableSavedByASpreadsheetIsJudgedTheSame() throws IOException {
        UnaryOperator<String> resaved = table -> "\uFEFFAnnual means\r\n\r\n"
                + table.replace(',', ';').replace('.', ',').replace("\n", "\r\n");
        lab.write("weir.yaml", COPY).write("co2.csv", TABLE).sync();
        assertThat(lab.write("co2.csv", resaved.apply(TABLE)).sync()).containsExactly("copy ran");

        assertThat(lab.write("co2.csv", resaved.apply(SLIP)).weir("sync").out()).contains("held", "Year=2005", "Mean");
    }

    private void derivedFactor() throws IOException {
        lab.write("rate", "0.5").write("weir.yaml", """
                steps:
                  model: {run: 'echo "{\\"rate\\": $(cat rate)}" > model.json; cp rate notes', inputs: [rate], outputs: [model.json, notes]}
                  use: {run: tr -dc 0-9. < model.json > y, inputs: [model.json], outputs: [y]}
                decide:
                  - steps: [use]
                    metrics: {y: {file: y, tolerance: 1%}}
                    factors: {model.json: {range: {rate: [0, 1]}}}
                """).sync();
        Lab.Result result = lab.write("rate", "50").weir("sync", "--json");

        assertThat(result.exit()).isEqualTo(3);
        assertThat(result.steps()).containsExactly("model ran", "use blocked");
        assertThat(lab.weir("sync", "--json").steps()).containsExactly("use blocked");
        assertThat(List.of(lab.status("model.json"), lab.status("notes"), lab.read("notes")))
                .containsExactly("1 held", "1 held", "0.5");
    }

    @Test
    void aResultOutsideItsStatedRangeIsHeldAndApprovedWithTheRestOfItsRun() throws IOException {
        derivedFactor();

        assertThat(lab.ok("approve", "model.json", "--json").steps()).containsExactly("use ran");
        assertThat(List.of(lab.read("y"), lab.read("notes"))).containsOnly("50");
    }

    @Test
    void aRejectedResultStaysStaleUntilItsStepGivesAnother() throws IOException {
        derivedFactor();

        lab.ok("reject", "model.json");
        assertThat(List.of(lab.status("model.json"), lab.read("y"))).containsExactly("1 stale", "0.5");

        assertThat(lab.write("rate", "0.6").sync()).containsExactly("model ran", "use ran");
        assertThat(lab.status("model.json")).isEqualTo("3 current");
    }

    @Test
    void aGoodResultReplacesAHeldOneInTheSameWave() throws IOException {
        derivedFactor();

        assertThat(lab.write("rate", "0.6").sync()).containsExactly("model ran", "use ran");
    }

    @Test
    void uncertaintiesThatWouldMoreThanDoubleAMetricsAreHeld() throws IOException {
        lab.write("co2.csv", TABLE).write("weir.yaml", """
                steps:
                  sum: {run: 'awk -F, "NR > 1 { s += \\$2 } END { printf \\"%.6f\\", s }" co2.csv > sum', inputs: [co2.csv], outputs: [sum]}
                decide:
                  - metrics: {sum: {file: sum, tolerance: 0.5u}}
                    factors: {co2.csv: {uncertainty: {Mean: Uncertainty}}}
                """).sync();
        lab.ok("calibrate");

        assertThat(lab.edit("co2.csv", "0.10", "0.45").weir("sync", "--json").list("held", "reason"))
                .singleElement()
                .asString()
                .contains("uncertainties would raise that of sum");
    }

    @ParameterizedTest
    @CsvSource({"mean,380250", "Mean_ppm,380250", "Mean,380250 ppb"})
    void aNewHeadingOrAUnitInTheCellHidesNoSlip(String heading, String cell) throws IOException {
        slip();

        assertThat(lab.edit("co2.csv", "Mean", heading)
                        .edit("co2.csv", "380250", cell)
                        .edit("co2.csv", "370.25", "370.26")
                        .weir("sync")
                        .exit())
                .isEqualTo(3);
    }

    @Test
    void renamingOrRemovingAHeldFileDoesNotReleaseIt() throws Exception {
        lab.write(
                        "weir.yaml",
                        "steps: {each: {foreach: 'in/{s}.csv', run: 'cp in/$s.csv out/$s', outputs: ['out/{s}']}}")
                .write("in/a.csv", TABLE)
                .sync();
        lab.write("in/a.csv", SLIP).weir("sync");
        lab.sh("mv in/a.csv in/b.csv");

        assertThat(List.of(lab.weir("sync").err(), lab.weir("rm", "in/a.csv").err()))
                .allMatch(message -> message.contains("approve or reject"));
        assertThat(lab.file("out/b")).doesNotExist();
    }
}
