package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class RunTest extends InLab {
    @Test
    void syncKeepsARunUpToDate() throws IOException {
        lab.write("co2.csv", "1\n").write("fit.sh", "echo fitting; cat \"$1\" > \"$2\"");
        Lab.Result result = lab.ok(
                "run",
                "-i",
                "co2.csv",
                "-o",
                "my fit.json",
                "--code",
                "fit.sh",
                "--",
                "sh",
                "fit.sh",
                "co2.csv",
                "my fit.json");
        assertThat(result.err()).contains("fitting");

        assertThat(lab.write("co2.csv", "2\n").sync()).containsExactly("run/my fit.json ran");
        assertThat(lab.read("my fit.json")).isEqualTo(lab.cat("my fit.json@2")).isEqualTo("2\n");
    }

    @Test
    void wordsArriveAsTheyWereTyped() throws IOException {
        lab.ok(
                "run",
                "-o",
                "a",
                "--",
                "sh",
                "-c",
                "printf '%s|' \"$@\" > a",
                "-",
                "$HOME",
                "it's",
                "",
                "*",
                "@file",
                "--json");

        assertThat(lab.read("a")).isEqualTo("$HOME|it's||*|@file|--json|");
    }

    @Test
    void aCommandStartsWhereItWasTypedAndReplacesTheStepWithItsOutputs() throws IOException {
        Path sub = lab.write("a", "1").write("sub/keep", "").file("sub");
        lab.in(sub, "", "run", "-i", "../a", "-o", "b", "--", "cp ../a b");
        lab.in(sub, "", "run", "-i", "../a", "-o", "b", "--param", "n=010", "--", "{ cat ../a; echo $n; } > b");

        assertThat(lab.write("a", "2").sync()).containsExactly("run/sub-b ran");
        assertThat(lab.read("sub/b")).isEqualTo("2010\n");
    }

    @Test
    void aRunThatFailsLeavesNoStepBehind() {
        Lab.Result result = lab.weir("run", "-o", "a", "--", "pyhton", "fit.py");

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.err()).contains("pyhton", "not kept");
        assertThat(lab.sync()).isEmpty();
    }

    @Test
    void aLinkAmongTheInputsNeedsItsTargetThereToo() throws Exception {
        lab.write("real", "3").write("in/b", "4").sh("ln -s ../real in/a");

        assertThat(lab.weir("run", "-i", "in", "-o", "o", "--", "cat in/* | cat > o")
                        .out())
                .contains("link to real, which must be an input too");
        lab.ok("run", "-i", "in", "real", "-o", "o", "--", "cat in/* > o");
        assertThat(lab.read("o")).isEqualTo("34");
    }

    @Test
    void aRunMayGainAnOutput() throws IOException {
        lab.write("in", "1").ok("run", "-i", "in", "-o", "a", "--", "cp in a");
        lab.ok("run", "-i", "in", "-o", "a", "b", "--", "cp in a; cp in b");

        assertThat(lab.write("in", "2").sync()).containsExactly("run/a ran");
    }

    @Test
    void aScriptSavedOnWindowsIsNamedAsTheCause() throws IOException {
        lab.write("s.sh", "echo 1 > a\r\n");

        assertThat(lab.weir("run", "--code", "s.sh", "-o", "a", "--", "sh", "s.sh")
                        .out())
                .contains("s.sh has Windows line ends");
    }
}
