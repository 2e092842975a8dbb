package dev.weir.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.errorprone.annotations.FormatMethod;
import com.google.errorprone.annotations.FormatString;
import dev.weir.content.FileTree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.DoubleStream;

/** A scratch folder, and a shell whose tools have settings of their own and find this checkout's Weir. */
public final class Bench implements AutoCloseable {
    /** One run of a line of shell, with the peak memory of its largest process. */
    public record Measure(double seconds, long peakBytes) {}

    private final Path root;
    private final Map<String, String> environment = new HashMap<>();
    private final Deque<Runnable> cleanUps = new ArrayDeque<>();

    public Bench(String checkout) throws IOException {
        // PostgreSQL runs under an account of its own.
        root = Files.createTempDirectory(
                "weir-bench", PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwxr-xr-x")));
        Path home = Path.of(checkout).toRealPath();
        set("PATH", home.resolve("bin") + ":" + home.resolve("deploy") + ":" + System.getenv("PATH"));
        set("FLOWS", home.resolve("benchmarks/flows").toString());
        for (String folder : List.of("HOME", "IN", "XDG_CACHE_HOME", "XDG_CONFIG_HOME")) {
            set(folder, folder(folder).toString());
        }
        sh("weir --version");
    }

    public Path root() {
        return root;
    }

    public void set(String variable, String value) {
        environment.put(variable, value);
    }

    /** An empty folder, in place of any of this name. */
    public Path folder(String name) {
        sh("rm -rf " + name + "; mkdir " + name);
        return root.resolve(name);
    }

    public String sh(String lines) {
        return sh(root, lines);
    }

    /** Runs lines of shell, and gives what they printed. Any line that fails ends the benchmark. */
    public String sh(Path folder, String lines) {
        Path log = root.resolve("log");
        try {
            Process process = shell(folder, lines)
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
            int status = process.onExit().join().exitValue();
            String printed = new String(Files.readAllBytes(log), UTF_8).strip();
            check(status == 0, "in " + folder + ":\n" + lines + "\n" + printed);
            return printed;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Flushes what came before, so that no tool waits for another's writes. */
    public Measure time(Path folder, String line) {
        sh("sync");
        set("TIMED", line);
        Path memory = root.resolve("memory");
        double seconds = seconds(() -> sh(folder, "exec /usr/bin/time -f %M -o " + memory + " sh -ec \"$TIMED\""));
        return new Measure(seconds, 1024 * Long.parseLong(sh("cat memory")));
    }

    /** Starts a program that runs until the bench is closed. */
    public Process start(Path folder, String line) {
        try {
            Process process = shell(folder, "exec " + line)
                    .redirectError(ProcessBuilder.Redirect.appendTo(
                            root.resolve("errors").toFile()))
                    .start();
            cleanUps.push(() -> stop(process));
            return process;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Part of the first line that a program prints, once it does. */
    public static String announced(Process program, String patternWithGroup) {
        return program.inputReader(UTF_8).lines().findFirst().orElseThrow().replaceFirst(patternWithGroup, "$1");
    }

    public static void stop(Process program) {
        program.destroy();
        program.onExit().join();
    }

    public long peakBytesOf(Process program) {
        return 1024 * Long.parseLong(sh("awk '/^VmHWM/ { print $2 }' /proc/" + program.pid() + "/status"));
    }

    public void atEnd(String lines) {
        cleanUps.push(() -> sh(lines));
    }

    private ProcessBuilder shell(Path folder, String lines) {
        ProcessBuilder builder = new ProcessBuilder("sh", "-ec", lines).directory(folder.toFile());
        builder.environment().remove("WEIR_STORE");
        builder.environment().putAll(environment);
        return builder;
    }

    public static void check(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalStateException(otherwise);
        }
    }

    public static double seconds(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e9;
    }

    public static double median(DoubleStream samples) {
        double[] sorted = samples.sorted().toArray();
        return sorted[sorted.length / 2];
    }

    public static double median(List<Double> samples) {
        return median(samples.stream().mapToDouble(Double::doubleValue));
    }

    public static String mebibytes(long bytes) {
        return String.format(Locale.ROOT, "%,d MiB", bytes >> 20);
    }

    /** Starts a table in Markdown. */
    public static void table(String... headings) {
        System.out.println("\n| " + String.join(" | ", headings) + " |\n|" + "---|".repeat(headings.length));
    }

    @FormatMethod
    public static void row(String title, @FormatString String format, Object... figures) {
        System.out.println("| " + title + " | " + String.format(Locale.ROOT, format, figures) + " |");
    }

    @Override
    public void close() {
        cleanUps.forEach(Runnable::run);
        FileTree.delete(root);
    }
}
