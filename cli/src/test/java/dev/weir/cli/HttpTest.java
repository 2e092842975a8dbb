package dev.weir.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;

class HttpTest extends InLab {
    @Test
    void aProgramStoresReadsAndLooksBack() throws Exception {
        chain();
        try (Served served = new Served(lab)) {
            assertThat(served.call("PUT", "/api/content?name=raw.txt&message=new&attr=k%3D1", "é\n")
                            .steps())
                    .containsExactly("clean ran", "count ran");
            served.call("PUT", "/api/content?name=plot&process=draw&input=count.txt%401&param=dpi%3D300", "plot");

            assertThat(lab.read("count.txt")).isEqualTo("1\n");
            assertThat(served.get("/api/content?ref=raw.txt").out()).isEqualTo("é\n");
            assertThat(served.get("/api/log?ref=raw.txt&limit=1&skip=1").list("versions", "version"))
                    .containsExactly("1");
            assertThat(served.get("/api/find?q=k%3D1").list("objects", "name")).containsExactly("raw.txt");
            assertThat(served.get("/api/lineage?ref=plot&direction=up").json())
                    .isEqualTo(lab.ok("lineage", "plot", "--up", "--json").json());
            assertThat(served.get("/api/diff?a=count.txt%401&b=count.txt").json())
                    .isEqualTo(lab.ok("diff", "count.txt", "--json").json());
            assertThat(served.get("/api/status").list("objects", "name", "state"))
                    .contains("plot stale");
            assertThat(served.get("/api/show?ref=plot")
                            .json()
                            .at("/generated-by/parameters/dpi")
                            .asString())
                    .isEqualTo("300");
            assertThat(List.of(
                            served.get("/api/show?ref=absent").exit(),
                            served.call("PUT", "/api/content?name=../x", "").exit()))
                    .containsExactly(404, 400);
        }
    }

    @Test
    void thePythonExampleStoresAResultWithItsInput() throws Exception {
        Assumptions.assumeFalse(lab.sh("command -v python3 || true").isEmpty(), "needs python3");
        lab.write("co2.csv", "Year,Mean\n2000,370\n2001,372\n").ok("put", "co2.csv");
        try (Served served = new Served(lab)) {
            lab.sh("WEIR_URL=" + served.origin + " WEIR_TOKEN=" + Served.TOKEN + " python3 '"
                    + Path.of("../examples/http-client/mean.py").toAbsolutePath() + "'");
        }
        assertThat(lab.read("mean.json")).contains("371");
        assertThat(lab.lineage("mean.json", "--up")).contains("co2.csv@1");
    }

    @Test
    void nothingIsServedWithoutTheTokenOrToAnotherSite() throws Exception {
        chain();
        try (Served served = new Served(lab)) {
            for (String path : List.of(
                    "/",
                    "/?token=wrong",
                    "/api/content?ref=raw.txt",
                    "/assets/../api/status",
                    "/api/status?token=" + Served.TOKEN)) {
                assertThat(served.send("GET", path, "").statusCode()).as(path).isEqualTo(401);
            }
            HttpResponse<String> entry = served.send("GET", "/browse?q=raw&token=" + Served.TOKEN, "");
            assertThat(entry.headers().firstValue("Location")).contains("/browse?q=raw");
            String cookie =
                    entry.headers().firstValue("Set-Cookie").orElseThrow().replaceFirst(";.*", "");
            assertThat(served.send("GET", "/", "", "Cookie", cookie).statusCode())
                    .isEqualTo(200);
            assertThat(served.send("POST", "/rerun?ref=count.txt", "", "Cookie", cookie)
                            .statusCode())
                    .isEqualTo(401);
            assertThat(served.send("POST", "/rerun?ref=count.txt", "", "Cookie", cookie, "Origin", "http://127.0.0.1:1")
                            .statusCode())
                    .isEqualTo(403);
            try (Socket socket = new Socket(
                    InetAddress.getLoopbackAddress(), URI.create(served.origin).getPort())) {
                socket.getOutputStream()
                        .write(("GET / HTTP/1.0\r\nHost: rebound.example\r\nCookie: " + cookie + "\r\n\r\n")
                                .getBytes(UTF_8));
                assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                        .contains(" 403 ")
                        .doesNotContain("raw.txt");
            }
        }
    }

    @Test
    void listsArePagedAndAHugeFileShowsOnlyItsStart() throws Exception {
        for (int i = 100; i < 350; i++) {
            lab.write("d/" + i + (i % 2 == 0 ? "/inner" : ".txt"), "");
        }
        lab.write("big.csv", "a,b\n" + "1,2\n".repeat(500_000)).ok("put", ".");
        try (Served served = new Served(lab)) {
            List<String> names = new ArrayList<>();
            for (String path = "/browse?path=d"; path != null; ) {
                String page = served.get(path.replaceFirst("^\\.", "")).out();
                Pattern.compile("class=\"name\"[^>]*>(\\d+)")
                        .matcher(page)
                        .results()
                        .forEach(name -> names.add(name.group(1)));
                assertThat(page.split("<tr>", -1).length).isLessThan(110);
                path = Pattern.compile("rel=\"next\" href=\"([^\"]*)")
                        .matcher(page)
                        .results()
                        .map(next -> next.group(1).replace("&amp;", "&"))
                        .findFirst()
                        .orElse(null);
            }
            assertThat(names).hasSize(250).doesNotHaveDuplicates();
            assertThat(served.get("/history?skip=100").out()).contains("/history?skip=0", "/history?skip=200");
            assertThat(served.get("/object?ref=big.csv").out())
                    .contains("only its start")
                    .hasSizeLessThan(20_000);
        }
    }

    @Test
    void aPurgedVersionKeepsItsPageAndItsContentIsAPlainError() throws Exception {
        chain();
        lab.write("raw.txt", "other\n").sync();
        lab.ok("purge", "raw.txt@1", "--yes", "-m", "by mistake");
        assertThat(lab.ok("show", "raw.txt@1").out()).contains("purged");
        try (Served served = new Served(lab)) {
            assertThat(served.get("/object?ref=raw.txt@1").out()).contains("it was purged", "Attributes");
            assertThat(served.get("/api/content?ref=raw.txt@1")
                            .json()
                            .get("error")
                            .asString())
                    .contains("it was purged");
        }
    }
}
