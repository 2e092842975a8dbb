package dev.weir.benchmarks.wide;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.benchmarks.Bench;
import dev.weir.client.Settings;
import dev.weir.client.Transaction;
import dev.weir.client.Weir;
import dev.weir.objects.Attributes;
import java.io.ByteArrayInputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A project folder of some size, with a client and a UI on its store. Its shell has the size as {@code $N}. */
final class Project implements AutoCloseable {
    static final String TOKEN = UUID.randomUUID().toString();

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    final long size;
    final Weir weir;
    private final Bench bench;
    private final Path folder;
    private @Nullable Process ui;
    private String link = "";

    /** {@code store} is empty for one of the folder's own. */
    Project(Bench bench, String name, String store, long size) {
        this.bench = bench;
        this.size = size;
        this.folder = Path.of(bench.folder(name).toString(), "project");
        bench.sh("weir init " + folder + (store.isEmpty() ? "" : " --store " + store));
        this.weir = Weir.open(folder.toString(), Settings.defaults().withToken(TOKEN));
    }

    void sh(String lines) {
        bench.set("N", Long.toString(size));
        bench.sh(folder, lines);
    }

    Bench.Measure time(String line) {
        bench.set("N", Long.toString(size));
        return bench.time(folder, "{ " + line + "; } > /dev/null");
    }

    void openUi() {
        if (ui == null) {
            ui = bench.start(folder, "weir ui");
            link = Bench.announced(ui, "(.*)");
            fetch("/");
        }
    }

    void fetch(String page) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(link.replaceFirst("/\\?.*", "") + page))
                .header("Authorization", "Bearer " + link.replaceFirst(".*=", ""))
                .build();
        HttpResponse<String> reply =
                HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofString()).join();
        Bench.check(reply.statusCode() == 200, page + ": " + reply.body());
    }

    static void put(Transaction change, String name, String text, Attributes attributes) {
        change.put(name, new ByteArrayInputStream(text.getBytes(UTF_8)), attributes);
    }

    @Override
    public void close() {
        if (ui != null) {
            Bench.stop(ui);
        }
        weir.close();
        bench.sh("rm -rf " + folder.resolveSibling(""));
    }
}
