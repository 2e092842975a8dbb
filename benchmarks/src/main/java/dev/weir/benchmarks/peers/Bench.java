package dev.weir.benchmarks.peers;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A scratch folder in which the tools run with settings of their own, and a MinIO server on the loopback address. */
final class Bench implements AutoCloseable {
    /** One run of a line of shell, with the peak memory of its largest process. */
    record Measure(double seconds, long peakBytes) {}

    private final Path root;
    private final Map<String, String> environment = new HashMap<>();
    private @Nullable Process minio;

    Bench(Path checkout) throws IOException {
        root = Files.createTempDirectory("weir-bench");
        environment.put("PATH", checkout.resolve("bin") + ":" + System.getenv("PATH"));
        environment.put("FLOWS", checkout.resolve("benchmarks/flows").toString());
        for (String folder :
                List.of("HOME", "IN", "S3_DATA", "DVC_SITE_CACHE_DIR", "XDG_CACHE_HOME", "XDG_CONFIG_HOME")) {
            environment.put(folder, Files.createDirectory(root.resolve(folder)).toString());
        }
        environment.putAll(Map.of(
                "DVC_NO_ANALYTICS",
                "1",
                "MINIO_UPDATE",
                "off",
                "MINIO_BROWSER",
                "off",
                "MC_UPDATE",
                "off",
                "AWS_EC2_METADATA_DISABLED",
                "true"));
        sh(root, """
                for tool in git dvc minio mc snakemake cwltool /usr/bin/time; do
                    command -v $tool || { echo "$tool is not installed; see docs/performance.md"; exit 1; }
                done
                dvc config --global core.check_update false
                git config --global user.name bench; git config --global user.email bench@localhost; git config --global gc.auto 0
                weir --version""", Map.of());
    }

    /** An empty folder, in place of any of this name. */
    Path folder(String name) throws IOException {
        sh(root, "rm -rf " + name + "; mkdir " + name, Map.of());
        return root.resolve(name);
    }

    void startMinio() throws IOException {
        if (minio != null) {
            return;
        }
        String address;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            address = "127.0.0.1:" + free.getLocalPort();
        }
        String password = UUID.randomUUID().toString();
        environment.put("MC_HOST_s3", "http://bench:" + password + "@" + address);
        minio = builder(
                        root,
                        "exec minio server --quiet --address " + address + " $S3_DATA",
                        Map.of("MINIO_ROOT_USER", "bench", "MINIO_ROOT_PASSWORD", password))
                .redirectOutput(root.resolve("minio.log").toFile())
                .start();
        sh(root, "timeout 60 mc ready s3", Map.of());
    }

    /** Runs lines of shell, and gives what they printed. Any line that fails ends the benchmark. */
    String sh(Path folder, String lines, Map<String, String> variables) throws IOException {
        Path log = root.resolve("log");
        Process process =
                builder(folder, lines, variables).redirectOutput(log.toFile()).start();
        if (process.onExit().join().exitValue() != 0) {
            throw new IllegalStateException("in " + folder + ":\n" + lines + "\n" + Files.readString(log));
        }
        return Files.readString(log).strip();
    }

    /** Flushes what came before, so that no tool waits for another's writes. */
    Measure time(Path folder, String line) throws IOException {
        sh(folder, "sync", Map.of());
        Path memory = root.resolve("memory");
        long start = System.nanoTime();
        sh(folder, "exec /usr/bin/time -f %M -o " + memory + " sh -ec \"$TIMED\"", Map.of("TIMED", line));
        return new Measure(
                (System.nanoTime() - start) / 1e9,
                1024 * Long.parseLong(Files.readString(memory).strip()));
    }

    private ProcessBuilder builder(Path folder, String lines, Map<String, String> variables) {
        ProcessBuilder builder = new ProcessBuilder("sh", "-ec", lines)
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment().remove("WEIR_STORE");
        builder.environment().putAll(environment);
        builder.environment().putAll(variables);
        return builder;
    }

    @Override
    public void close() throws IOException {
        if (minio != null) {
            minio.destroy();
            minio.onExit().join();
        }
        new ProcessBuilder("rm", "-rf", root.toString()).start().onExit().join();
    }
}
