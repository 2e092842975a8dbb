package dev.weir.engine;

import dev.weir.content.PieceSource;
import dev.weir.engine.definition.Plan;
import dev.weir.engine.definition.Selection;
import dev.weir.engine.definition.Step;
import dev.weir.engine.evidence.Contents;
import dev.weir.engine.execution.Executor;
import dev.weir.engine.execution.Site;
import dev.weir.metadata.LockFile;
import dev.weir.metadata.MetadataServer;
import dev.weir.metadata.Snapshot;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.JobId;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.JobReport;
import dev.weir.objects.propagation.Parcel;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Proposal;
import dev.weir.objects.propagation.Rehearsal;
import dev.weir.objects.propagation.Report;
import dev.weir.objects.propagation.Reproduction;
import dev.weir.objects.propagation.Request;
import dev.weir.objects.propagation.Supposition;
import dev.weir.osd.Upload;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;

/** Brings a project's derived data up to date, or says what that would take. Threads and processes may do so at once. */
public final class Engine {
    /** Whoever keeps committing updates also propagates them, so one request need not chase them for ever. */
    private static final int MOST_WAVES = 16;

    private final MetadataServer server;
    private final Claims claims;
    private final Site site;
    private final Plans plans;
    private final UnderWay underWay = new UnderWay();

    /** What {@code tools} lines last printed, for those who must not wait to hear it again. */
    private final Map<List<Object>, Tools.Answer> lastAnswers = new ConcurrentHashMap<>();

    public Engine(MetadataServer server, Claims claims, Site site) {
        this.server = server;
        this.claims = claims;
        this.site = site;
        this.plans = new Plans(server.targets());
    }

    public Studies studies() {
        return new Studies(this, server, site);
    }

    public Plans plans() {
        return plans;
    }

    /** Whether {@link #propagate} has any step to look at. */
    public boolean concerns(Request request) {
        return Selection.needsWave(
                request, Selection.of(plans.of(server.at(server.position()), Proposal.NONE), request));
    }

    /** Runs waves until the request's steps are up to date, have failed, or are blocked. */
    public Report propagate(Request request, String author, Progress progress) {
        Upload upload = server.targets().upload();
        try (Executor executor = site.executor(upload)) {
            Propagation propagation = begin(request, upload, executor, Proposal.NONE);
            Report report = Report.NOTHING;
            boolean again = true;
            for (int waves = 0; again && waves < MOST_WAVES; waves++) {
                Snapshot snapshot = server.latest();
                Plan plan = plans.of(snapshot, Proposal.NONE);
                List<Step> steps = Selection.of(plan, request);
                if (!Selection.needsWave(request, steps)) {
                    break;
                }
                propagation.tools().ask(steps, propagation.processors());
                lastAnswers.putAll(propagation.tools().answers());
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
        return forecast(snapshot, request, proposal, site.isQueue() ? lastAnswers : Map.of());
    }

    private Report forecast(
            Snapshot snapshot, Request request, Proposal proposal, Map<List<Object>, Tools.Answer> known) {
        Plan plan = plans.of(snapshot, proposal);
        List<Step> steps = Selection.of(plan, request);
        Upload upload = server.targets().upload();
        try (Executor executor = site.executor(upload)) {
            Propagation propagation = begin(request, upload, executor, proposal);
            propagation.tools().answers().putAll(known);
            propagation.tools().ask(steps, propagation.processors());
            lastAnswers.putAll(propagation.tools().answers());
            return new Forecast(propagation, plan, snapshot, proposal).of(steps);
        }
    }

    /** {@code same} hears of each version whose bytes come out the same, while they can be read. */
    public Reproduction reproduce(
            Entry result, int parallelism, Progress progress, BiConsumer<Entry, PieceSource> same) {
        return new Replay(server, site, progress, same).of(result, site.processors(parallelism));
    }

    /** Checks a supposition and works out what it reaches. Nothing runs yet. */
    public WhatIf whatIf(Supposition supposed) {
        return new WhatIf(this, server, site, supposed);
    }

    public PastRun past(UUID run) {
        server.latest();
        return new PastRun(server, server.targets().run(run));
    }

    /** Runs a past run again in scratch space, with other contents for some of its inputs. */
    public Rehearsal rerun(PastRun past, Map<Name, Content> inputs, Parcel parcel) {
        return new Probe(server, site, past, inputs).run(parcel);
    }

    /** Stops the jobs of a step that this process is running, and names them. Each is recorded as failed. */
    public List<JobId> cancel(String step) {
        return underWay.cancel(step);
    }

    /** The jobs that some process has claimed. Only one that is stale, or that waits on such, can be. */
    public List<JobId> running() {
        List<JobId> running = new ArrayList<>();
        for (JobReport job : forecast(server.latest(), Request.everything().exactly(), Proposal.NONE, lastAnswers)
                .jobs()) {
            claims.tryClaim(job.job()).ifPresentOrElse(LockFile.Held::close, () -> running.add(job.job()));
        }
        return running;
    }

    Propagation begin(Request request, Upload upload, Executor executor, Proposal proposal) {
        Map<String, String> environment = site.environment();
        return new Propagation(
                server,
                request,
                server.latest().position(),
                site,
                environment,
                underWay,
                upload,
                executor,
                new Tools(executor, upload, environment),
                new Reasons(server),
                new Contents(upload, proposal));
    }
}
