package dev.weir.web;

import static java.util.Objects.requireNonNull;

import dev.weir.client.Description;
import dev.weir.client.Edit;
import dev.weir.client.Event;
import dev.weir.client.Receipt;
import dev.weir.client.Revision;
import dev.weir.client.Status;
import dev.weir.client.Weir;
import dev.weir.objects.Entry;
import dev.weir.objects.Execution;
import dev.weir.objects.Hold;
import dev.weir.objects.Kind;
import dev.weir.objects.Lineage;
import dev.weir.objects.Name;
import dev.weir.objects.Run;
import dev.weir.objects.WeirException;
import dev.weir.objects.search.Child;
import dev.weir.objects.search.Page;
import dev.weir.reports.Explanation;
import dev.weir.reports.Pins;
import dev.weir.reports.Words;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The UI's pages and buttons. */
final class Pages {

    private static final int LOG_CHARACTERS = 200_000;

    private final Templates templates;
    private final Project project;
    private final Weir weir;
    private final Metrics metrics;

    Pages(Project project, Templates templates) {
        this.templates = templates;
        this.project = project;
        this.weir = project.weir();
        this.metrics = new Metrics(project);
    }

    void addTo(Routes routes) {
        routes.page("/", "overview", this::overview);
        routes.page("/history", "history", this::history);
        routes.page("/browse", "listing", this::listing);
        routes.get("/object", request -> object(new Asked(request)));
        routes.page("/compare", "compare", this::differences);
        routes.page("/lineage", "lineage", this::drawing);
        routes.page("/run", "run", this::run);
        routes.page("/decider", "decider", metrics::all);
        routes.post("/approve", request -> settle(request, true));
        routes.post("/reject", request -> settle(request, false));
        routes.post("/rerun", request -> {
            project.rerun(Name.of(new Asked(request).required("ref")));
            request.redirect("./", HttpStatus.SEE_OTHER);
        });
    }

    /** The button names the version that the user saw, so a newer update is never approved unseen. */
    private void settle(Context request, boolean approved) {
        Receipt receipt = weir.begin()
                .add(new Edit.Settle(new Asked(request).required("ref"), approved))
                .awaited(true)
                .commit("");
        project.later(() -> project.follow(receipt));
        request.redirect("./", HttpStatus.SEE_OTHER);
    }

    private Screens.Overview overview(Asked asked) {
        boolean busy = project.isBusy();
        Surveyor.Survey survey = project.surveyor().survey();
        return new Screens.Overview(
                project.name(),
                survey.counts(),
                asked.page(survey.attention()),
                survey.running(),
                busy,
                Words.join(" ", survey.problem(), project.lastProblem()),
                Words.savings(weir.savings()).orElse(""),
                survey.recent());
    }

    private Paged<Event> history(Asked asked) {
        return asked.page(project.surveyor().events(weir.latest(), asked.number("skip", 0) + Asked.PAGE + 1));
    }

    private Screens.Listing listing(Asked asked) {
        Revision revision = asked.revision(weir, "at");
        Name folder = Name.of(asked.text("path"));
        Page<Child> page;
        if (asked.text("q").isBlank()) {
            page = revision.children(folder, asked.text("from"), Asked.PAGE);
        } else {
            Page<Entry> found = revision.find(asked.query(), asked.text("from"), Asked.PAGE);
            page = new Page<>(
                    found.items().stream()
                            .map(entry -> new Child(entry.name(), entry))
                            .toList(),
                    found.next());
        }
        return new Screens.Listing(
                folder,
                asked.text("q"),
                asked.everyVersion(),
                asked.text("at"),
                asked.paged(page),
                new Labels(
                        project,
                        page.items().stream()
                                .filter(child -> child.entry() != null)
                                .map(Child::name)));
    }

    private void object(Asked asked) throws IOException {
        String reference = asked.required("ref");
        Revision latest = weir.latest();
        Labels labels = new Labels(
                project,
                Stream.of(reference, reference.replaceFirst("(?<=.)@[0-9]+$", ""))
                        .map(Name::of));
        Status unmade = labels.statusOf(Name.of(reference)).orElse(null);
        if (unmade != null && unmade.version() == 0) {
            templates.render(asked.request(), "object", subject(unmade.name(), null, unmade, null, labels));
            return;
        }
        Revision.Resolved resolved = latest.resolve(reference);
        if (resolved.isFolder()) {
            asked.request().redirect(Url.folder(resolved.name()).toString());
            return;
        }
        // Someone who follows a held name has come to look at the update.
        Entry version = latest.holds().stream()
                .map(Hold::entry)
                .filter(held -> held.name().equals(Name.of(reference)))
                .findFirst()
                .orElse(resolved.entries().getFirst());
        Status status = labels.statusOf(version.name())
                .filter(now -> now.version() == version.version())
                .orElse(null);
        Paged<Event> history =
                asked.page(latest.log(version.name().toString(), asked.number("skip", 0) + Asked.PAGE + 1));
        Description description = weir.describe(version);
        Screens.Made made = new Screens.Made(
                description,
                weir.before(version),
                description.erased().isEmpty() ? Preview.of(weir, version) : Preview.saying(description.erased()),
                history);
        templates.render(asked.request(), "object", subject(version.name(), version, status, made, labels));
    }

    private Screens.Subject subject(
            Name name, @Nullable Entry version, @Nullable Status status, Screens.@Nullable Made made, Labels labels) {
        Explanation why =
                status == null ? Explanation.ofPast(weir, requireNonNull(version)) : Explanation.of(weir, status);
        Execution failure = status == null ? null : status.failure();
        return new Screens.Subject(
                name, version, status, why.sentences(), failure == null ? "" : endOfLog(failure), made, labels);
    }

    private Screens.Differences differences(Asked asked) {
        Compared compared = Compared.of(weir, asked, Asked.PAGE);
        List<Entry> touched = new ArrayList<>();
        if (!compared.after().isFolder()) {
            Entry after = compared.after().entries().getFirst();
            // A held version feeds nothing yet. It would touch what the accepted one feeds.
            Hold hold = weir.describe(after).hold();
            Entry origin = hold != null && hold.isOpen() ? weir.before(after).orElse(after) : after;
            weir.lineage(List.of(origin), Lineage.Direction.DOWN, Integer.MAX_VALUE).versions().stream()
                    .filter(entry -> entry.kind() == Kind.DERIVED && !entry.id().equals(origin.id()))
                    .map(weir.presentNames())
                    .forEach(touched::add);
        }
        Paged<Entry> shown = asked.page(touched, "touched");
        return new Screens.Differences(
                compared,
                asked.paged(List.of(), compared.diff().total(), "skip"),
                asked.page(compared.causes(), "causes"),
                shown,
                new Labels(
                        project,
                        Stream.concat(compared.after().entries().stream().limit(1), shown.items().stream())
                                .map(Entry::name)));
    }

    private Screens.Drawing drawing(Asked asked) {

        Lineage lineage = asked.lineage(weir);
        return new Screens.Drawing(
                asked.text("ref"),
                asked.text("direction"),
                asked.text("depth"),
                Diagram.of(new Folding(
                        lineage, new Labels(project, lineage.versions().stream().map(Entry::name)))));
    }

    private Screens.RunDetails run(Asked asked) {
        if (!asked.text("id").matches("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")) {
            throw WeirException.invalid("'" + asked.text("id") + "' is not the id of a run");
        }
        Run run = weir.run(UUID.fromString(asked.text("id")));
        return new Screens.RunDetails(
                run,
                weir.commit(run.commit()),
                weir.text(run.process().content()),
                asked.page(Pins.underPresentNames(weir, run.inputs())),
                asked.page(Pins.underPresentNames(weir, run.outputs()), "outputs"),
                endOfLog(run.execution()));
    }

    private String endOfLog(Execution execution) {
        String log = weir.log(execution);
        return log.length() <= LOG_CHARACTERS
                ? log
                : "[`weir show` has the start of this log]\n" + log.substring(log.length() - LOG_CHARACTERS);
    }
}
