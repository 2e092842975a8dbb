package dev.weir.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One part of {@code deploy/local-cluster}, by itself. {@code -Dweir.servers} names the folder of minio and weed. */
public final class RealProgram implements AutoCloseable {
    private final Path folder;

    /** {@code words} are the options and the part. */
    public RealProgram(Path folder, String... words) throws IOException, InterruptedException {
        this.folder = folder;
        run("start", words);
    }

    private void run(String command, String... words) throws IOException, InterruptedException {
        List<String> line = new ArrayList<>(List.of("../deploy/local-cluster", command, folder.toString()));
        line.addAll(List.of(words));
        ProcessBuilder builder = new ProcessBuilder(line).redirectErrorStream(true);
        builder.environment().put("PATH", System.getProperty("weir.servers") + ":" + System.getenv("PATH"));
        Process process = builder.start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(printed).isZero();
    }

    /** What its clients need. S3 has the bucket {@code weir}. */
    public Map<String, String> variables() throws IOException {
        Map<String, String> variables = new HashMap<>();
        variables.put("PATH", System.getenv("PATH"));
        variables.put("SLURM_CONF", folder.resolve("slurm/slurm.conf").toString());
        Files.readAllLines(folder.resolve("settings")).stream()
                .filter(line -> line.startsWith("AWS_"))
                .map(line -> line.split("=", 2))
                .forEach(pair -> variables.put(pair[0], pair[1]));
        return variables;
    }

    @Override
    public void close() throws IOException, InterruptedException {
        run("stop");
    }
}
