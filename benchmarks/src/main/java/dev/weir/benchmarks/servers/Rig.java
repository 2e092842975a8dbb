package dev.weir.benchmarks.servers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.weir.client.Settings;
import dev.weir.client.Weir;
import dev.weir.content.FileTree;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.UUID;
import java.util.stream.DoubleStream;

/** A scratch folder with a whole server, a local cluster and its MinIO, all on the loopback address with 512 MiB of heap. */
final class Rig implements AutoCloseable {
    final Path root;

    private final Map<String, String> environment = new HashMap<>();
    private final Process server;
    private final String address;
    private final Deque<String> cleanUps = new ArrayDeque<>();

    Rig(Path checkout) throws IOException {
        root = Files.createTempDirectory(
                "weir-servers", PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwxr-xr-x")));
        environment.put(
                "PATH", checkout.resolve("bin") + ":" + checkout.resolve("deploy") + ":" + System.getenv("PATH"));
        environment.put("WEIR_JAVA_OPTIONS", "-Xmx512m");
        environment.put("WEIR_SERVER_KEY", UUID.randomUUID().toString());
        server = shell("exec weir serve whole --listen 127.0.0.1:0")
                .redirectError(root.resolve("whole.log").toFile())
                .start();
        address = server.inputReader(UTF_8).readLine().replaceFirst("Serving on (\\S+),.*", "$1");
    }

    Weir onServer(String project) {
        return Weir.create(
                "weir://" + address + "/" + project,
                Settings.defaults().withToken(requireNonNull(environment.get("WEIR_SERVER_KEY"))));
    }

    /** The cluster's {@code settings}, with {@code WEIR_STORE} and {@code WEIR_TOKEN}. It is started if need be. */
    Properties cluster() throws IOException {
        atEnd("local-cluster stop cluster");
        Properties settings = new Properties();
        settings.load(new StringReader(sh("local-cluster start cluster | sed 's/^export //'; cat cluster/settings")));
        return settings;
    }

    static Weir onCluster(Properties cluster, String project) {
        return Weir.create(
                cluster.getProperty("WEIR_STORE").replaceFirst("[^/]*$", project),
                Settings.defaults().withToken(cluster.getProperty("WEIR_TOKEN")));
    }

    void atEnd(String lines) {
        if (!cleanUps.contains(lines)) {
            cleanUps.push(lines);
        }
    }

    /** Gives what the lines printed. Any that fails ends the benchmark. */
    String sh(String lines) {
        try {
            Process process = shell(lines).redirectErrorStream(true).start();
            String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
            check(process.onExit().join().exitValue() == 0, lines + "\n" + printed);
            return printed.strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private ProcessBuilder shell(String lines) {
        ProcessBuilder builder = new ProcessBuilder("bash", "-eo", "pipefail", "-c", lines).directory(root.toFile());
        builder.environment().putAll(environment);
        return builder;
    }

    static void check(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalStateException(otherwise);
        }
    }

    static double seconds(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e9;
    }

    static double median(DoubleStream samples) {
        double[] sorted = samples.sorted().toArray();
        return sorted[sorted.length / 2];
    }

    static void row(String title, String format, Object... figures) {
        System.out.println("| " + title + " | " + String.format(Locale.ROOT, format, figures) + " |");
    }

    @Override
    public void close() {
        server.destroy();
        server.onExit().join();
        cleanUps.forEach(this::sh);
        FileTree.delete(root);
    }
}
