package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;

/** Processes that each run a {@link Writer}. */
final class Writers implements AutoCloseable {
    /** An acknowledged write. The times are in milliseconds, by this machine's clock. */
    record Write(String name, long commit, long begun, long acknowledged) {}

    private final Map<Path, Process> processes = new LinkedHashMap<>();

    Writers(Lab lab, int count) throws IOException {
        for (int i = 0; i < count; i++) {
            Path output = lab.home.resolve("writer-" + i);
            ProcessBuilder builder = new ProcessBuilder(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "--enable-native-access=ALL-UNNAMED",
                    "-Xmx64m",
                    "-XX:+UseSerialGC",
                    "-XX:TieredStopAtLevel=1",
                    "-cp",
                    Path.of("target/weir.jar").toAbsolutePath() + ":"
                            + Path.of("target/test-classes").toAbsolutePath(),
                    Writer.class.getName(),
                    lab.environment.get("WEIR_STORE"),
                    "writer-" + i);
            builder.environment().putAll(lab.environment);
            processes.put(
                    output,
                    builder.redirectOutput(output.toFile())
                            .redirectError(errorsOf(output).toFile())
                            .start());
        }
    }

    private static Path errorsOf(Path output) {
        return Path.of(output + ".err");
    }

    private static List<Write> read(Path output) throws IOException {
        String text = Files.readString(output);
        return text.substring(0, text.lastIndexOf('\n') + 1)
                .lines()
                .map(line -> line.split(" ", -1))
                .map(words -> new Write(
                        words[0], Long.parseLong(words[1]), Long.parseLong(words[2]), Long.parseLong(words[3])))
                .toList();
    }

    /** Waits until each has begun a write after a moment and had it acknowledged, and says how long after that was. */
    LongSummaryStatistics awaitWritesAfter(long moment) throws Exception {
        LongSummaryStatistics delays = new LongSummaryStatistics();
        for (Map.Entry<Path, Process> writer : processes.entrySet()) {
            Await.until(writer.getKey().getFileName() + " writes", () -> {
                assertThat(writer.getValue().isAlive())
                        .as(Files.readString(errorsOf(writer.getKey())))
                        .isTrue();
                Optional<Write> first = read(writer.getKey()).stream()
                        .filter(write -> write.begun > moment)
                        .findFirst();
                first.ifPresent(write -> delays.accept(write.acknowledged - moment));
                return first.isPresent();
            });
        }
        return delays;
    }

    void awaitWrites() throws Exception {
        awaitWritesAfter(System.currentTimeMillis());
    }

    /** Lets each finish the write that it is making, and gives all that were acknowledged. */
    List<Write> finish() throws IOException, InterruptedException {
        for (Process process : processes.values()) {
            process.getOutputStream().close();
        }
        List<Write> writes = new ArrayList<>();
        for (Map.Entry<Path, Process> writer : processes.entrySet()) {
            assertThat(writer.getValue().waitFor())
                    .as(Files.readString(errorsOf(writer.getKey())))
                    .isZero();
            writes.addAll(read(writer.getKey()));
        }
        return writes;
    }

    @Override
    public void close() {
        processes.values().forEach(Process::destroyForcibly);
    }
}
