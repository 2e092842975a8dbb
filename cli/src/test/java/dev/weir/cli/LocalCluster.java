package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.client.Settings;
import dev.weir.client.Weir;
import dev.weir.client.remote.Address;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What {@code deploy/local-cluster} starts. {@code -Dweir.servers} names the folder of minio and weed. */
final class LocalCluster implements AutoCloseable {
    static final List<String> METADATA = List.of("metadata-1", "metadata-2");

    final Path folder;

    /** A project on the cluster. Its home is the servers' too. */
    final Lab lab;

    private final Map<String, String> exported = new HashMap<>();

    LocalCluster(Path parent, String... options) throws IOException, InterruptedException {
        folder = parent.resolve("cluster");
        lab = new Lab(parent, 1);
        ok("start", options)
                .out()
                .lines()
                .filter(line -> line.startsWith("export "))
                .map(line -> line.substring("export ".length()).split("=", 2))
                .forEach(pair -> exported.put(pair[0], pair[1]));
    }

    /** Ties the lab's folder to a new project, with only what the script printed. */
    void join(String project) throws IOException, InterruptedException {
        lab.sh("find . -mindepth 1 -delete");
        lab.environment.putAll(exported);
        lab.environment.put("WEIR_STORE", address(project));
        lab.ok("init");
    }

    String address(String project) {
        return exported.get("WEIR_STORE").replaceFirst("[^/]+$", project);
    }

    Weir open(String project) {
        return Weir.open(address(project), Settings.of(exported));
    }

    /** For a client that knows only one of the metadata servers. */
    Weir open(String project, String server) {
        String only = Address.parse(address(project)).servers().get(METADATA.indexOf(server));
        return Weir.open("weir://" + only + "/" + project, Settings.of(exported));
    }

    Lab.Result run(String command, String... words) throws IOException, InterruptedException {
        ProcessBuilder builder = Launcher.of(lab, "deploy/local-cluster", command, folder.toString());
        builder.command().addAll(List.of(words));
        builder.environment()
                .merge("PATH", System.getProperty("weir.servers"), (path, servers) -> servers + ":" + path);
        return Lab.finish(builder.start());
    }

    Lab.Result ok(String command, String... words) throws IOException, InterruptedException {
        Lab.Result result = run(command, words);
        assertThat(result.exit()).as(result.err()).isZero();
        return result;
    }

    void signal(String signal, String part) throws IOException, InterruptedException {
        lab.sh("kill -s " + signal + " "
                + Files.readString(folder.resolve("pids").resolve(part)));
    }

    /** As {@code kill -9}, and waits until the process is gone. */
    void kill(String part) throws IOException, InterruptedException {
        signal("KILL", part);
        ok("stop", part);
    }

    /** What a part has logged since it was last started. */
    String log(String part) throws IOException {
        return Files.readString(folder.resolve("logs").resolve(part + ".log"));
    }

    boolean saysThatItLeads(String server) throws IOException {
        String log = log(server);
        return log.lastIndexOf("\"leading\"") > log.lastIndexOf("\"standing-by\"");
    }

    /** Both metadata servers must be running. */
    String leader() throws Exception {
        Await.until("one server leads", () -> saysThatItLeads(METADATA.get(0)) != saysThatItLeads(METADATA.get(1)));
        return METADATA.get(saysThatItLeads(METADATA.get(0)) ? 0 : 1);
    }

    static String other(String server) {
        return METADATA.get(1 - METADATA.indexOf(server));
    }

    @Override
    public void close() throws IOException, InterruptedException {
        ok("stop");
    }
}
