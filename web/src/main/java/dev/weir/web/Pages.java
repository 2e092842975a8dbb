package dev.weir.web;

import static java.util.Objects.requireNonNull;

import dev.weir.client.Description;
import dev.weir.client.Edit;
import dev.weir.client.Event;
import dev.weir.client.Receipt;
import dev.weir.client.Revision;
import dev.weir.client.State;
import dev.weir.client.Status;
import dev.weir.client.Weir;
import dev.weir.objects.Entry;
import dev.weir.objects.Execution;
import dev.weir.objects.Hold;
import dev.weir.objects.Kind;
import dev.weir.objects.Lineage;
import dev.weir.objects.Name;
import dev.weir.objects.Pin;
import dev.weir.objects.Run;
import dev.weir.objects.WeirException;
import dev.weir.objects.search.Child;
import dev.weir.objects.search.Page;
import dev.weir.reports.Explanation;
import dev.weir.reports.Words;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The UI's pages and buttons.  */
final class Pages {
    private static final List<State> URGENCY = List.of(
            State.HELD,
            State.FAILED,
            State.CONFLICT,
            State.EDITED,
            State.BLOCKED,
            State.MODIFIED,
            State.STALE,
            State.DEFERRED);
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
        routes.get("/", request -> templates.render(request, "overview", overview(new Asked(request))));
        routes.get("/history", request -> {
            Asked asked = new Asked(request);
            templates.render(
                    request,
                    "history",
                    asked.page(project.events(weir.latest(), asked.number("skip", 0) + Asked.PAGE + 1)));
        });
        routes.get("/browse", request -> templates.render(request, "listing", listing(new Asked(request))));
        routes.get("/object", request -> object(new Asked(request)));
        routes.get("/compare", request -> templates.render(request, "compare", differences(new Asked(request))));
        routes.get("/lineage", request -> templates.render(request, "lineage", drawing(new Asked(request))));
        routes.get("/run", request -> templates.render(request, "run", run(new Asked(request))));
        routes.get("/decider", request -> templates.render(request, "decider", metrics.all(new Asked(request))));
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
        Project.Survey survey = project.survey();
        Map<State, Integer> counts = new EnumMap<>(State.class);
        survey.states().values().forEach(status -> counts.merge(status.state(), 1, Integer::sum));
        List<Status> attention = survey.states().values().stream()
                .filter(status -> status.state() != State.CURRENT)
                .sorted(Comparator.comparingInt(status -> URGENCY.indexOf(status.state())))
                .toList();
        return new Screens.Overview(
                project.name(),
                counts,
                asked.page(attention),
                survey.running(),
                busy,
                Words.join(" ", survey.problem(), project.lastProblem()),
                Words.savings(weir.savings()).orElse(""),
                survey.recent());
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
                new Labels(project));
    }

    private void object(Asked asked) throws IOException {
        String reference = asked.required("ref");
        Revision latest = weir.latest();
        Status unmade = project.survey().states().get(Name.of(reference));
        if (unmade != null && unmade.version() == 0) {
            templates.render(asked.request(), "object", subject(unmade.name(), null, unmade, null));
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
                .orElse(resolved.entries().get(0));
        Status status = project.survey().states().get(version.name());
        Paged<Event> history =
                asked.page(latest.log(version.name().toString(), asked.number("skip", 0) + Asked.PAGE + 1));
        Description description = weir.describe(version);
        Screens.Made made = new Screens.Made(
                description,
                weir.before(version),
                description.erased().isEmpty() ? Preview.of(weir, version) : Preview.saying(description.erased()),
                history);
        templates.render(
                asked.request(),
                "object",
                subject(
                        version.name(),
                        version,
                        status != null && status.version() == version.version() ? status : null,
                        made));
    }

    private Screens.Subject subject(
            Name name, @Nullable Entry version, @Nullable Status status, Screens.@Nullable Made made) {
        Explanation why =
                status == null ? Explanation.ofPast(weir, requireNonNull(version)) : Explanation.of(weir, status);
        Execution failure = status == null ? null : status.failure();
        return new Screens.Subject(
                name,
                version,
                status,
                why.sentences(),
                failure == null ? "" : endOfLog(failure),
                made,
                new Labels(project));
    }

    private Screens.Differences differences(Asked asked) {
        Compared compared = Compared.of(weir, asked, Asked.PAGE);
        List<Entry> touched = new ArrayList<>();
        if (!compared.after().isFolder()) {
            Entry after = compared.after().entries().get(0);
            // A held version feeds nothing yet. It would touch what the accepted one feeds.
            Hold hold = weir.describe(after).hold();
            Entry origin = hold != null && hold.isOpen() ? weir.before(after).orElse(after) : after;
            weir.lineage(List.of(origin), Lineage.Direction.DOWN, Integer.MAX_VALUE).versions().stream()
                    .filter(entry -> entry.kind() == Kind.DERIVED && !entry.id().equals(origin.id()))
                    .map(weir.presentNames())
                    .forEach(touched::add);
        }
        return new Screens.Differences(
                compared,
                asked.paged(List.of(), compared.diff().total(), "skip"),
                asked.page(compared.causes(), "causes"),
                asked.page(touched, "touched"),
                new Labels(project));
    }

    private Screens.Drawing drawing(Asked asked) {
        List<Entry> origins =
                asked.revision(weir, "at").resolve(asked.required("ref")).entries();
        Lineage lineage = weir.lineage(origins, asked.direction(), asked.number("depth", Integer.MAX_VALUE))
                .renamed(weir.presentNames());
        return new Screens.Drawing(
                asked.text("ref"),
                asked.text("direction"),
                asked.text("depth"),
                Diagram.of(new Folding(lineage, new Labels(project))));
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
                asked.page(versions(run.inputs())),
                asked.page(versions(run.outputs()), "outputs"),
                endOfLog(run.execution()));
    }

    private List<Entry> versions(List<Pin> pins) {
        return pins.stream()
                .flatMap(pin -> weir.expand(pin).stream())
                .map(weir.presentNames())
                .toList();
    }

    private String endOfLog(Execution execution) {
        String log = weir.log(execution);
        return log.length() <= LOG_CHARACTERS
                ? log
                : "[`weir show` has the start of this log]\n" + log.substring(log.length() - LOG_CHARACTERS);
    }
}
