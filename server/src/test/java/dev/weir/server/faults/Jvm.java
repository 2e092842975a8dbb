package dev.weir.server.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Starts the programs that these tests trace, kill and measure. */
final class Jvm {
    private Jvm() {}

    /** Whatever a killed program leaves behind is in {@code scratch}. */
    static ProcessBuilder of(List<String> wrapper, Path scratch, Class<?> main, Object... arguments)
            throws IOException {
        List<String> command = new ArrayList<>(wrapper);
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-XX:+UseSerialGC",
                // A full collection otherwise leaves some garbage, which would blur a gauge of the heap.
                "-XX:MarkSweepDeadRatio=0",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-Djava.io.tmpdir=" + Files.createDirectories(scratch),
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().clear();
        builder.environment()
                .putAll(Map.of(
                        "PATH",
                        System.getenv("PATH"),
                        "LC_ALL",
                        "C.UTF-8",
                        "HOME",
                        scratch.toString(),
                        "WEIR_SCRATCH",
                        scratch.toString()));
        return builder;
    }

    /** Runs a program, which must succeed, and gives what it printed. */
    static String run(ProcessBuilder program) throws IOException, InterruptedException {
        Process process = program.start();
        try {
            String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertThat(process.waitFor()).as(printed).isZero();
            return printed;
        } finally {
            process.destroyForcibly();
        }
    }
}
