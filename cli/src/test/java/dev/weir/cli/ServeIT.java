package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.client.Role;
import dev.weir.client.Settings;
import dev.weir.client.Weir;
import dev.weir.client.wire.Envelope;
import dev.weir.web.WebServer;
import io.grpc.Grpc;
import io.grpc.InsecureChannelCredentials;
import io.grpc.ManagedChannel;
import io.grpc.Metadata;
import io.grpc.health.v1.HealthCheckRequest;
import io.grpc.health.v1.HealthCheckResponse;
import io.grpc.health.v1.HealthGrpc;
import io.grpc.reflection.v1.ServerReflectionGrpc;
import io.grpc.reflection.v1.ServerReflectionRequest;
import io.grpc.reflection.v1.ServerReflectionResponse;
import io.grpc.reflection.v1.ServiceResponse;
import io.grpc.stub.BlockingClientCall;
import io.grpc.stub.MetadataUtils;
import java.io.IOException;
import java.net.http.HttpClient;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One whole server, as its operator and its users meet it. */
class ServeIT {
    private static final HttpClient HTTP = HttpClient.newHttpClient();
    private static ServerProcess server;

    @TempDir
    Path folder;

    private Lab lab;

    @BeforeAll
    static void start(@TempDir Path home) throws IOException {
        server = new ServerProcess(new Lab(home, 1));
    }

    @AfterAll
    static void stop() throws InterruptedException {
        server.close();
    }

    @BeforeEach
    void create() throws IOException {
        lab = new Lab(folder, 1);
        lab.environment.put("WEIR_TOKEN", server.key());
    }

    private String token(String project, Role role) {
        try (Weir admin = Weir.create(server.project(project), Settings.of(lab.environment))) {
            return admin.tokens().issue("ada", role, false).secret();
        }
    }

    private void chain() throws IOException {
        lab.write("weir.yaml", InLab.CHAIN)
                .write("clean.sh", "grep -v '^#'\n")
                .write("raw.txt", "a\nb\n")
                .sync();
    }

    private Lab secondFolder(String project, Role role) throws Exception {
        Lab second = new Lab(folder.resolve("second"), 1);
        second.sh("find . -mindepth 1 -delete");
        second.environment.put("WEIR_TOKEN", token(project, role));
        assertThat(Launcher.ok(second, "init", "--store", server.project(project))
                        .out())
                .contains("`weir sync` writes");
        return second;
    }

    @Test
    void aLaptopsStoreMovesInWithItsHistoryAndGoesOnThere() throws Exception {
        chain();
        lab.write("raw.txt", "a\nb\nc\n").sync();
        String history = lab.ok("log", "--json").out();
        long commits = lab.commits();

        assertThat(Launcher.ok(lab, "migrate", server.project("moved")).out())
                .contains("Copied " + commits + " commits");
        lab.sh("rm -r .weir/store");
        assertThat(lab.ok("log", "--json").out()).isEqualTo(history);
        assertThat(lab.cat("count.txt@1")).isEqualTo("2\n");
        assertThat(lab.sync()).isEmpty();
        assertThat(lab.write("raw.txt", "a\nb\n").sync()).containsExactly("clean reused", "count reused");

        Lab stranger = new Lab(folder.resolve("stranger"), 1);
        stranger.environment.put("WEIR_TOKEN", server.key());
        stranger.write("a", "1").ok("put", "a");
        assertThat(stranger.weir("migrate", server.project("moved")).err()).contains("a history of its own");
        assertThat(stranger.cat("a")).isEqualTo("1");
    }

    @Test
    void aSecondFolderJoinsAndEachGetsTheOthersChanges() throws Exception {
        lab.ok("migrate", server.project("shared"));
        chain();
        Lab second = secondFolder("shared", Role.WRITE);
        Launcher.ok(second, "sync");
        assertThat(second.read("count.txt")).isEqualTo("2\n");

        assertThat(second.write("raw.txt", "a\n").sync()).containsExactly("clean ran", "count ran");
        assertThat(lab.sync()).isEmpty();
        assertThat(lab.read("raw.txt") + lab.read("count.txt")).isEqualTo("a\n1\n");

        second.environment.put("WEIR_TOKEN", token("shared", Role.READ));
        lab.write("raw.txt", "a\nb\nc\n").sync();
        second.sync();
        assertThat(second.read("count.txt")).isEqualTo("3\n");
        assertThat(second.weir("sync", "--force", "count").err()).contains("needs the role write");
        assertThat(second.ok("ls", "--store", lab.store().toString()).out()).doesNotContain("count.txt");
    }

    @Test
    void aDryRunSaysWhatItWouldEmbeddedAndChangesNothing() throws Exception {
        chain();
        List<String> embedded =
                lab.write("raw.txt", "a\n").ok("sync", "--dry-run", "--json").steps();
        lab.ok("migrate", server.project("dry"));
        String history = lab.ok("log", "--json").out();

        assertThat(Launcher.ok(lab, "sync", "--dry-run", "--json").steps())
                .hasSize(2)
                .isEqualTo(embedded);
        assertThat(lab.ok("log", "--json").out()).isEqualTo(history);
        assertThat(lab.read("count.txt")).isEqualTo("2\n");
    }

    @Test
    void aTokenIsMadeListedUsedAndRevoked() throws Exception {
        lab.ok("migrate", server.project("tokens"));
        String token = Launcher.ok(lab, "token", "create", "ada", "--role", "write")
                .out()
                .strip();
        Lab.Result listed = lab.ok("token", "list", "--json");
        assertThat(listed.list("tokens", "author", "role", "project")).containsExactly("ada write tokens");

        lab.environment.put("WEIR_TOKEN", token);
        lab.write("a", "1").ok("put", "a");
        assertThat(lab.ok("log", "a").out()).contains("ada");
        assertThat(lab.weir("token", "list").err()).contains("needs the role admin");
        assertThat(server.send(HTTP, "GET", "/projects/tokens/", token).statusCode())
                .isEqualTo(200);

        lab.environment.put("WEIR_TOKEN", server.key());
        lab.ok("token", "revoke", listed.list("tokens", "id").getFirst());
        lab.environment.put("WEIR_TOKEN", token);
        assertThat(lab.weir("ls").err()).contains("has been revoked");
        assertThat(server.send(HTTP, "GET", "/projects/tokens/", token).statusCode())
                .isEqualTo(403);
        assertThat(listed.out() + server.log()).doesNotContain(token, server.key());
    }

    @Test
    void everyHttpRouteIsRefusedWithoutTheRightRole() throws Exception {
        Set<String> routes;
        try (Weir weir = Weir.open(lab.root);
                WebServer web = new WebServer(weir, Optional.empty(), "unused", 0)) {
            routes = web.routes();
        }
        assertThat(routes).anyMatch(route -> route.startsWith("GET ")).anyMatch(route -> !route.startsWith("GET "));
        String reader = token("mine", Role.READ);
        String writer = token("mine", Role.WRITE);
        String stranger = token("theirs", Role.ADMIN);
        for (String route : routes) {
            assertThat(status(route, "")).as(route).isEqualTo(401);
            assertThat(status(route, "weir_guess")).as(route).isEqualTo(403);
            assertThat(status(route, stranger)).as(route).isEqualTo(403);
            boolean reads = route.startsWith("GET ");
            if (!reads) {
                assertThat(status(route, reader)).as(route).isEqualTo(403);
            }
            assertThat(status(route, reads ? reader : writer)).as(route).isNotIn(401, 403, 500);
        }
        assertThat(server.send(HTTP, "GET", "/projects/mine/api/status", stranger)
                        .body())
                .isEqualTo(server.send(HTTP, "GET", "/projects/absent/api/status", stranger)
                        .body());
        System.out.println("HTTP: each of " + routes.size() + " routes is refused without the right role");
    }

    private static int status(String route, String token) throws IOException, InterruptedException {
        String[] words = route.split(" ", 2);
        return server.send(HTTP, words[0], "/projects/mine" + words[1], token).statusCode();
    }

    @Test
    void metricsTakeATokenForAllProjects() throws Exception {
        lab.ok("migrate", server.project("counted"));
        lab.write("a", "1").ok("put", "a");
        String scraper =
                lab.ok("token", "create", "prometheus", "--all-projects").out().strip();

        assertThat(server.send(HTTP, "GET", "/metrics", scraper).body())
                .contains(
                        "weir_leading 1",
                        "weir_commits{project=\"counted\"} 1",
                        "weir_calls_seconds_count{code=\"OK\",method=\"weir.Ledger/Submit\"}");
        assertThat(server.send(HTTP, "GET", "/metrics", "").statusCode()).isEqualTo(401);
        assertThat(server.send(HTTP, "GET", "/metrics", token("counted", Role.ADMIN))
                        .statusCode())
                .isEqualTo(403);
    }

    @Test
    void healthNeedsNoTokenAndReflectionNeedsAny() throws Exception {
        ManagedChannel channel = Grpc.newChannelBuilder(server.address, InsecureChannelCredentials.create())
                .build();
        try {
            for (String service : List.of("", "weir.Store")) {
                assertThat(HealthGrpc.newBlockingStub(channel)
                                .check(HealthCheckRequest.newBuilder()
                                        .setService(service)
                                        .build())
                                .getStatus())
                        .isEqualTo(HealthCheckResponse.ServingStatus.SERVING);
            }
            ServerReflectionRequest list =
                    ServerReflectionRequest.newBuilder().setListServices("").build();
            String reader = token("reflected", Role.READ);
            assertThatThrownBy(() -> reflect(channel, "", list)).hasMessageContaining("UNAUTHENTICATED");
            assertThat(reflect(channel, reader, list).getListServicesResponse().getServiceList())
                    .extracting(ServiceResponse::getName)
                    .contains("weir.Store", "weir.Ledger", "weir.Transfer");
            assertThat(reflect(
                                    channel,
                                    reader,
                                    ServerReflectionRequest.newBuilder()
                                            .setFileContainingSymbol("weir.Ledger.Submit")
                                            .build())
                            .getFileDescriptorResponse()
                            .getFileDescriptorProtoList())
                    .isNotEmpty();
        } finally {
            channel.shutdownNow();
        }
    }

    private static ServerReflectionResponse reflect(
            ManagedChannel channel, String token, ServerReflectionRequest request) throws Exception {
        Metadata headers = new Metadata();
        headers.put(Envelope.AUTHORIZATION, Envelope.BEARER + token);
        BlockingClientCall<ServerReflectionRequest, ServerReflectionResponse> call =
                ServerReflectionGrpc.newBlockingV2Stub(channel)
                        .withInterceptors(MetadataUtils.newAttachHeadersInterceptor(headers))
                        .serverReflectionInfo();
        call.write(request);
        call.halfClose();
        return call.read();
    }
}
