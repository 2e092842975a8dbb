package dev.weir.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.engine.execution.Confinement;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code bin/weir serve}, on free ports, with its folder in a lab's home. */
final class ServerProcess implements AutoCloseable {
    final String address;
    final String web;
    final Path folder;

    private final Process process;
    private final Path log;

    ServerProcess(Lab lab, String... options) throws IOException {
        folder = lab.home.resolve("server");
        log = lab.home.resolve("server.log");
        ProcessBuilder builder = Launcher.of(lab, "bin/weir", "serve", folder.toString(), "--listen", "127.0.0.1:0");
        builder.command().addAll(List.of(options));
        if (!Confinement.isPossible()) {
            builder.command().add("--trust-steps");
        }
        process = builder.redirectError(log.toFile()).start();
        Matcher line = Pattern.compile("Serving on (\\S+), with HTTP at (\\S+)\\. .*")
                .matcher(String.valueOf(process.inputReader(UTF_8).readLine()));
        assertThat(line.matches()).as(log()).isTrue();
        address = line.group(1);
        web = line.group(2);
    }

    String project(String name) {
        return "weir://" + address + "/" + name;
    }

    String key() throws IOException {
        return Files.readString(folder.resolve("key"));
    }

    String log() throws IOException {
        return Files.readString(log);
    }

    /** An empty token is none. */
    HttpResponse<String> send(HttpClient client, String method, String path, String token)
            throws IOException, InterruptedException {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(web + path))
                .version(HttpClient.Version.HTTP_1_1)
                .method(method, HttpRequest.BodyPublishers.noBody());
        return client.send(
                (token.isEmpty() ? request : request.header("Authorization", "Bearer " + token)).build(),
                HttpResponse.BodyHandlers.ofString());
    }

    /** Sends SIGTERM, and waits. */
    @Override
    public void close() throws InterruptedException {
        process.toHandle().destroy();
        process.waitFor();
    }
}
