package dev.weir.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExportEventsTest extends Exporting {
    private record Post(String path, String authorization, String body) {}

    private final List<Post> posts = new CopyOnWriteArrayList<>();
    private volatile int status = 201;
    private HttpServer server;
    private String url;

    @BeforeEach
    void listen() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
        url = "http://127.0.0.1:" + server.getAddress().getPort();
        server.createContext("/", exchange -> {
            posts.add(new Post(
                    exchange.getRequestURI().getPath(),
                    exchange.getRequestHeaders().getFirst("Authorization"),
                    new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
            exchange.getResponseHeaders().add("Location", url + "/elsewhere");
            exchange.sendResponseHeaders(status, -1);
            exchange.close();
        });
        server.start();
        chain();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @Test
    void eachRunStartsAndCompletesAndNothingIsSentUnasked() {
        lab.environment.put("OPENLINEAGE_URL", url);

        assertThat(exported("count.txt", "openlineage", "--namespace", "lab")
                        .out()
                        .lines()
                        .map(Exporting::json)
                        .map(event -> Stream.of(
                                        "/eventType",
                                        "/job/namespace",
                                        "/job/name",
                                        "/inputs/0/name",
                                        "/outputs/0/name")
                                .map(field -> event.at(field).asString("-"))
                                .collect(Collectors.joining(" "))))
                .containsExactly(
                        "START lab clean raw.txt -",
                        "COMPLETE lab clean raw.txt clean.txt",
                        "START lab count clean.txt -",
                        "COMPLETE lab count clean.txt count.txt");
        assertThat(exported("raw.txt", "openlineage").json().at("/dataset/name").asString())
                .isEqualTo("raw.txt");
        assertThat(posts).isEmpty();
    }

    @Test
    void theEndpointGetsTheEventsOfTheFileWithTheKey() throws IOException {
        lab.environment.putAll(Map.of("OPENLINEAGE_URL", url, "OPENLINEAGE_API_KEY", "k-123"));

        Lab.Result sent = exported("count.txt", "openlineage", "--send", "-o", "events.jsonl");

        assertThat(sent.err()).contains("Sent 4 events");
        assertThat(posts)
                .containsExactlyElementsOf(lab.read("events.jsonl")
                        .lines()
                        .map(event -> new Post("/api/v1/lineage", "Bearer k-123", event))
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(ints = {307, 401, 500})
    void anAnswerThatIsNoSuccessStopsTheSending(int answer) {
        status = answer;

        Lab.Result result = export("count.txt", "openlineage", "--url", url + "/own/path?key=hush");

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.err()).contains("HTTP " + answer, "0 of 4 events").doesNotContain("hush");
        assertThat(posts).map(Post::path).containsExactly("/own/path");
        assertThat(posts.getFirst().authorization()).isNull();
    }
}
