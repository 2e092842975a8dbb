package dev.weir.cli;

import dev.weir.client.Settings;
import dev.weir.folder.ProjectFolder;
import dev.weir.web.WebServer;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Optional;

/** A lab's project behind the web server. */
final class Served implements AutoCloseable {
    static final String TOKEN = "a-token";

    final String link;
    final String origin;

    private final ProjectFolder folder;
    private final WebServer server;

    Served(Lab lab) {
        folder = ProjectFolder.open(lab.root, Settings.of(lab.environment));
        server = new WebServer(folder.weir(), Optional.of(folder), TOKEN, 0);
        link = server.link();
        origin = link.substring(0, link.indexOf("/?"));
    }

    HttpResponse<String> send(String method, String path, String body, String... headers)
            throws IOException, InterruptedException {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(origin + path))
                .method(method, HttpRequest.BodyPublishers.ofString(body));
        return HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .build()
                .send(
                        (headers.length == 0 ? request : request.headers(headers)).build(),
                        HttpResponse.BodyHandlers.ofString());
    }

    Lab.Result call(String method, String path, String body) throws IOException, InterruptedException {
        HttpResponse<String> response = send(method, path, body, "Authorization", "Bearer " + TOKEN);
        return new Lab.Result(response.statusCode(), response.body(), "");
    }

    Lab.Result get(String path) throws IOException, InterruptedException {
        return call("GET", path, "");
    }

    @Override
    public void close() {
        server.close();
        folder.close();
    }
}
