package dev.weir.engine;

import dev.weir.engine.definition.Plan;
import dev.weir.engine.definition.Selection;
import dev.weir.engine.definition.Step;
import dev.weir.engine.execution.Executor;
import dev.weir.metadata.MetadataServer;
import dev.weir.metadata.Snapshot;
import dev.weir.objects.Kind;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Proposal;
import dev.weir.objects.propagation.Report;
import dev.weir.objects.propagation.Request;
import dev.weir.osd.Upload;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Brings a project's derived data up to date, or says what that would take. Threads and processes may do so at once. */
public final class Engine {
    /** Whoever keeps committing updates also propagates them, so one request need not chase them for ever. */
    private static final int MOST_WAVES = 16;

    private final MetadataServer server;
    private final Claims claims;
    private final Function<Upload, Executor> executors;
    private final Map<String, String> environment;
    private final Plans plans;

    /**
     * Makes an engine.
     *
     * @param executors gives an executor that keeps its outputs in the upload
     * @param environment where steps' {@code env} and {@code secrets} get their values
     */
    public Engine(
            MetadataServer server,
            Claims claims,
            Function<Upload, Executor> executors,
            Map<String, String> environment) {
        this.server = server;
        this.claims = claims;
        this.executors = executors;
        this.environment = environment;
        this.plans = new Plans(server.targets());
    }

    public Plans plans() {
        return plans;
    }

    /** Runs waves until the request's steps are up to date, have failed, or are blocked. */
    public Report propagate(Request request, String author, Progress progress) {
        Upload upload = server.targets().upload();
        try (Executor executor = executors.apply(upload)) {
            Propagation propagation = begin(request, upload, executor);
            Report report = Report.NOTHING;
            boolean again = true;
            for (int waves = 0; again && waves < MOST_WAVES; waves++) {
                Snapshot snapshot = server.latest();
                Plan plan = plans.of(snapshot, Proposal.NONE);
                List<Step> steps = Selection.of(plan, request);
                if (steps.isEmpty() && !Selection.isWhole(request)) {
                    break;
                }
                propagation.tools().ask(steps, request.parallelism());
                try (Wave wave = new Wave(propagation, plan, snapshot, claims, author, progress)) {
                    report = report.then(wave.run(steps));
                    again = wave.needsAnother();
                }
            }
            return report;
        }
    }

    /**
     * What {@link #propagate} would do once a proposal was stored. Only {@code tools} lines run, and nothing is
     * committed.
     */
    public Report forecast(Snapshot snapshot, Request request, Proposal proposal) {
        Plan plan = plans.of(snapshot, proposal);
        List<Step> steps = Selection.of(plan, request);
        View view = new View(snapshot);
        proposal.removed().forEach(view::remove);
        proposal.changed().forEach((name, content) -> view.put(new Artifact(name, Kind.SOURCE, content)));
        Upload upload = server.targets().upload();
        try (Executor executor = executors.apply(upload)) {
            Propagation propagation = begin(request, upload, executor);
            propagation.tools().ask(steps, request.parallelism());
            return new Forecast(propagation, plan, view).of(steps);
        }
    }

    private Propagation begin(Request request, Upload upload, Executor executor) {
        return new Propagation(
                server,
                request,
                server.latest().position(),
                environment,
                upload,
                executor,
                new Tools(executor, upload, environment),
                new Reasons(server));
    }
}
