package dev.weir.example;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PeakFitTest {
    @Test
    void runsAsAProgram(@TempDir Path store) throws Exception {
        Process program = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        System.getProperty("java.class.path"),
                        PeakFit.class.getName(),
                        store.toString())
                .redirectErrorStream(true)
                .start();

        assertThat(program.inputReader(UTF_8).lines())
                .containsExactly(
                        "peaks/run-42.txt@1 is STALE",
                        "raw/run-42.csv@2 is CURRENT",
                        "peaks/run-42.txt@2 from [raw/run-42.csv@2]: 103",
                        "peaks/run-42.txt@1 from [raw/run-42.csv@1]: 102");
        assertThat(program.waitFor()).isZero();
    }
}
