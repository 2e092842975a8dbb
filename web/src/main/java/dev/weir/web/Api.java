package dev.weir.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.client.Edit;
import dev.weir.client.Receipt;
import dev.weir.client.Revision;
import dev.weir.client.Status;
import dev.weir.client.Transaction;
import dev.weir.client.Weir;
import dev.weir.content.ContentWriter;
import dev.weir.objects.Attributes;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.Report;
import dev.weir.objects.search.Page;
import dev.weir.reports.Caveats;
import dev.weir.reports.Details;
import dev.weir.reports.Fields;
import dev.weir.reports.Graph;
import dev.weir.reports.Json;
import dev.weir.reports.Views;
import dev.weir.reports.Words;
import dev.weir.reports.diff.DiffFields;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The JSON HTTP API. Its answers have the fields of the commands' {@code --json}. */
record Api(Project project) {
    /** Only an image is ever shown by the browser as what it is, and then in a sandbox. */
    private static final Map<String, String> IMAGES = Map.of(
            "png",
            "image/png",
            "jpg",
            "image/jpeg",
            "jpeg",
            "image/jpeg",
            "gif",
            "image/gif",
            "webp",
            "image/webp",
            "svg",
            "image/svg+xml");

    static Optional<String> imageType(Entry version) {
        String name = version.name().fileName().toLowerCase(Locale.ROOT);
        return Optional.ofNullable(IMAGES.get(name.substring(name.lastIndexOf('.') + 1)));
    }

    static void reply(Context request, Fields fields) {
        request.contentType("application/json").result(Json.text(fields).getBytes(UTF_8));
    }

    void addTo(Routes routes) {
        routes.json("/api/status", this::status);
        routes.json("/api/find", this::find);
        routes.json("/api/log", this::log);
        routes.json("/api/show", this::show);
        routes.json("/api/lineage", this::lineage);
        routes.json("/api/diff", this::diff);
        routes.get("/api/content", this::read);
        routes.put("/api/content", request -> reply(request, store(request)));
    }

    private Weir weir() {
        return project.weir();
    }

    private Fields status(Asked asked) {
        Collection<Status> all = project.surveyor().look().states().values();
        List<Status> page =
                all.stream().skip(asked.number("skip", 0)).limit(asked.limit()).toList();
        return new Fields()
                .with("objects", page, Views::of)
                .with("total", all.size())
                .with("saved", Views.of(weir().savings()));
    }

    private Fields find(Asked asked) {
        Revision revision = asked.revision(weir(), "at");
        Page<Entry> page = revision.find(asked.query(), asked.text("from"), asked.limit());
        Caveats caveats = new Caveats(revision);
        return new Fields()
                .with("objects", page.items(), entry -> caveats.marked(Views.of(entry), entry))
                .with("next", page.next());
    }

    private Fields log(Asked asked) {
        Revision revision = asked.revision(weir(), "at");
        int skip = asked.number("skip", 0);
        return Views.ofLog(
                revision.log(asked.required("ref"), skip + asked.limit()).stream()
                        .skip(skip)
                        .toList(),
                new Caveats(revision));
    }

    private Fields show(Asked asked) {
        return new Details(weir()).of(asked.revision(weir(), "at").file(asked.required("ref")));
    }

    private Fields lineage(Asked asked) {
        return new Graph(asked.lineage(weir())).fields();
    }

    private Fields diff(Asked asked) {
        Compared compared = Compared.of(weir(), asked, asked.limit());
        return DiffFields.of(compared.diff(), compared.causes());
    }

    private void read(Context request) {
        Revision revision = new Asked(request).revision(weir(), "at");
        Entry version = revision.file(new Asked(request).required("ref"));
        InputStream bytes = weir().read(version);
        request.contentType(imageType(version).orElse("application/octet-stream"))
                .header("Content-Security-Policy", "sandbox; default-src 'none'; style-src 'unsafe-inline'")
                .header(
                        "Content-Disposition",
                        "attachment; filename*=UTF-8''"
                                + URLEncoder.encode(version.name().fileName(), UTF_8)
                                        .replace("+", "%20"))
                // With the length stated, a client cannot take a read that ends in damage for the whole.
                .header("Content-Length", String.valueOf(version.content().size()))
                .header("Weir-Version", String.valueOf(version.version()))
                .header("Weir-State", new Caveats(revision).mark(version))
                .disableCompression()
                .result(bytes);
    }

    private Fields store(Context request) throws IOException {
        Asked asked = new Asked(request);
        Name name = Name.of(asked.required("name")).requireData();
        Transaction change = weir().begin();
        Attributes attributes = Attributes.parse(Words.pairs(request.queryParams("attr")));
        if (asked.text("process").isEmpty() && request.queryParams("input").isEmpty()) {
            change.put(name.toString(), request.bodyInputStream(), attributes);
        } else {
            String process = asked.required("process");
            Revision latest = weir().latest();
            List<Entry> inputs =
                    request.queryParams("input").stream().map(latest::file).toList();
            Content content = new ContentWriter(change.content(), 0)
                    .writeAll(request.bodyInputStream(), _ -> {})
                    .finish(Content.Mode.FILE);
            change.add(new Edit.Derive(
                    process,
                    Map.of(),
                    Words.pairs(request.queryParams("param")),
                    inputs,
                    Map.of(name, content),
                    Instant.now(),
                    Duration.ZERO));
            // The same content again makes no version, and sets the attributes.
            change.add(new Edit.Put(name, content, attributes));
        }
        Receipt receipt = change.awaited(true).commit(asked.text("message"));
        Report report = project.follow(receipt);
        return Views.named(
                        receipt.holds().isEmpty()
                                ? receipt.entries().getFirst()
                                : receipt.holds().getFirst().entry())
                .with("held", report.held(), Views::of)
                .with("steps", report.jobs(), Views::of);
    }
}
