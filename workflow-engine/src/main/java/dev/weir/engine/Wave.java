package dev.weir.engine;

import static java.util.Objects.requireNonNull;

import dev.weir.engine.definition.Plan;
import dev.weir.engine.definition.Step;
import dev.weir.engine.evidence.Screen;
import dev.weir.engine.execution.Task;
import dev.weir.engine.execution.TaskResult;
import dev.weir.metadata.JobRecord;
import dev.weir.metadata.Snapshot;
import dev.weir.objects.Content;
import dev.weir.objects.Execution;
import dev.weir.objects.Hold;
import dev.weir.objects.JobId;
import dev.weir.objects.Kind;
import dev.weir.objects.Name;
import dev.weir.objects.Run;
import dev.weir.objects.propagation.JobReport;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Report;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One pass over the steps, with every source pinned at one commit. One thread drives it; only the commands run in
 * parallel.
 */
final class Wave implements AutoCloseable {
    private static final Duration CLAIM_RETRY = Duration.ofMillis(20);
    private static final Duration IDLE = Duration.ofMinutes(1);

    private record Running(Job job, String reason) {}

    private final Propagation propagation;
    private final Plan plan;

    private final Progress progress;
    private final View view;
    private final Planner planner;
    private final Arbiter arbiter;
    private final Ledger ledger;
    private final Findings findings;
    private final Map<UUID, Running> running = new HashMap<>();
    /** Jobs that another process has claimed. */
    private final List<Job> contended = new ArrayList<>();

    private final Set<JobId> announced = new HashSet<>();
    private boolean foundWork;

    Wave(Propagation propagation, Plan plan, Snapshot snapshot, Claims claims, String author, Progress progress) {
        this.propagation = propagation;
        this.plan = plan;

        this.progress = progress;
        this.view = new View(snapshot);
        this.planner = new Planner(
                plan, view, propagation, propagation.server().holds().openAt(snapshot.position()), Map.of());
        this.ledger = new Ledger(propagation, snapshot, claims, author);
        this.findings = new Findings(progress);
        this.arbiter =
                new Arbiter(plan, view, planner, propagation, findings.report().notices(), JobReport.Action.DEFERRED);
    }

    Report run(List<Step> steps) {
        List<Retirement> redefined = planner.records().retireRedefined(propagation.request(), steps);
        ledger.retire(redefined);
        findings.addRetired(redefined);
        Schedule schedule = new Schedule(plan, steps, propagation.processors(), propagation.site());
        for (advance(schedule); !schedule.isDone(); advance(schedule)) {
            if (ledger.dueIn(IDLE).isZero()) {
                ledger.publish();
            }
            for (TaskResult result :
                    propagation.executor().poll(ledger.dueIn(contended.isEmpty() ? IDLE : CLAIM_RETRY))) {
                Running done = requireNonNull(running.remove(result.task()));
                propagation.underWay().remove(done.job().id());
                finish(done, result.execution(), result.outputs(), Run.Outcome.RAN);
                schedule.vacate(done.job().step().resources());
                schedule.settle(done.job());
            }
            schedule.retry(contended);
            contended.clear();
        }
        for (Hearing.Conclusion conclusion : arbiter.conclude()) {
            foundWork = true;
            ledger.rule(conclusion);
        }
        WorkflowVersions.update(plan, new HashSet<>(steps), view, ledger);
        ledger.publish();
        findings.addHolds(openHolds(), plan, steps);
        return findings.report();
    }

    private List<Hold> openHolds() {
        return propagation.server().holds().openAt(Long.MAX_VALUE);
    }

    /** Whether updates may have arrived that this wave worked without. */
    boolean needsAnother() {
        return foundWork && ledger.wasDisturbed();
    }

    /** Opens steps and starts jobs until all that is left must wait. */
    private void advance(Schedule schedule) {
        while (true) {
            Optional<Job> job = schedule.nextJob();
            if (job.isPresent()) {
                start(job.get(), schedule);
                continue;
            }
            Optional<Step> step = schedule.nextStep();
            if (step.isEmpty()) {
                return;
            }
            Planner.Expansion expansion = arbiter.expand(step.get());
            ledger.retire(expansion.retired());
            findings.add(expansion);
            schedule.open(step.get(), expansion.stale());
        }
    }

    private void start(Job job, Schedule schedule) {
        foundWork = true;
        if (!ledger.claim(job.id())) {
            contended.add(job);
            if (announced.add(job.id())) {
                progress.waiting(job.id());
            }
            return;
        }
        // Whoever held the claim before has committed by now, so the record read here is the last word.
        propagation.server().latest();
        JobRecord record = propagation.server().jobs().find(job.id()).orElse(null);
        if (settledElsewhere(job, record) || lacksSecret(job)) {
            ledger.release(job.id());
            schedule.settle(job);
        } else {
            work(new Running(job, arbiter.reason(job, record)), record, schedule);
        }
    }

    /** Takes what another wave has made of this job since this one began, if that leaves nothing to do. */
    private boolean settledElsewhere(Job job, @Nullable JobRecord record) {
        if (record == null) {
            return false;
        }
        Optional<Execution> failure = propagation.standingFailure(job, record);
        if (failure.isPresent()) {
            findings.add(planner.fail(job.id(), job.outputs(), failure.get().failure(), failure.get()));
            return true;
        }
        long pinned = view.snapshot().position();
        if (record.commit() > pinned && record.good() != null && record.madeFrom(job.key())) {
            Run run = propagation.server().targets().run(record.good().run());
            view.replace(
                    job.outputs(),
                    propagation.outputsOf(run).stream().map(Artifact::new).toList());
            planner.honour(openHolds(), job.outputs());
            findings.add(job.report(JobReport.Action.REUSED, "another process has just run it", null));
            return true;
        }
        if (record.wave() > pinned) {
            planner.obstruct(job.outputs(), new Obstacle(Obstacle.Type.OVERTAKEN, ""));
            return true;
        }
        return false;
    }

    private boolean lacksSecret(Job job) {
        for (String secret : job.step().variables().secrets()) {
            if (!propagation.environment().containsKey(secret)) {
                String where = propagation
                        .site()
                        .variablesFile()
                        .map(file -> " in the server's " + file)
                        .orElse("");
                findings.add(
                        planner.fail(job.id(), job.outputs(), "its secret " + secret + " is not set" + where, null));
                return true;
            }
        }
        return false;
    }

    private void work(Running claimed, @Nullable JobRecord record, Schedule schedule) {
        Job job = claimed.job();
        Optional<Run> earlier = propagation.reusable(job, record);
        if (earlier.isPresent()) {
            finish(claimed, earlier.get().execution(), propagation.contentsOf(earlier.get()), Run.Outcome.REUSED);
            schedule.settle(job);
            return;
        }
        Task task = job.task(job.attemptAfter(record), propagation.secretsOf(job.step()));
        propagation.executor().submit(task);
        running.put(task.id(), claimed);
        propagation.underWay().add(job.id(), propagation.executor(), task);
        schedule.occupy(job.step().resources());
        progress.started(job.id());
    }

    private void finish(Running done, Execution execution, Map<Name, Content> made, Run.Outcome outcome) {
        Job job = done.job();
        job.outputNames().forEach(view::load);
        Execution judged = view.sourceInTheWayOf(made.keySet())
                .map(source -> execution.failedBecause("the source " + source + " is in the way of its outputs"))
                .orElse(execution);
        if (!judged.succeeded()) {
            ledger.add(new Ledger.Result(job, Run.Outcome.FAILED, done.reason(), judged, List.of()));
            findings.add(planner.fail(job.id(), job.outputs(), judged.failure(), judged));
            return;
        }
        List<Artifact> files = Artifact.derived(made);
        screen(files);
        List<Bundle> outputs = view.replace(job.outputs(), files);
        ledger.add(new Ledger.Result(job, outcome, done.reason(), execution, outputs));
        findings.add(
                outcome == Run.Outcome.RAN
                        ? job.report(JobReport.Action.RAN, done.reason(), execution)
                        : job.report(JobReport.Action.REUSED, done.reason(), null));
    }

    /** A run's outputs go together, so one that looks wrong holds all that changed with it. */
    private void screen(List<Artifact> made) {
        Screen screen = propagation.screen(plan, view, findings);
        List<Artifact> changed = new ArrayList<>();
        for (Artifact file : made) {
            view.file(file.name())
                    .map(Artifact::content)
                    .filter(accepted -> !accepted.equals(file.content()))
                    .ifPresent(accepted -> {
                        changed.add(file);
                        screen.objection(file.name(), accepted, file.content(), Kind.DERIVED)
                                .ifPresent(file::hold);
                    });
        }
        changed.stream()
                .filter(file -> file.objection().isPresent())
                .findFirst()
                .ifPresent(suspect -> {
                    for (Artifact file : changed) {
                        file.hold(file.objection()
                                .orElse("It was made together with " + suspect.name() + ", which looks wrong."));
                        planner.waitFor(file.name());
                    }
                });
    }

    @Override
    public void close() {
        running.values()
                .forEach(abandoned ->
                        propagation.underWay().remove(abandoned.job().id()));
        ledger.close();
    }
}
