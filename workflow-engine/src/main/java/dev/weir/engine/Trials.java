package dev.weir.engine;

import dev.weir.content.Workers;
import dev.weir.decider.deferral.Change;
import dev.weir.decider.deferral.Decider;
import dev.weir.decider.deferral.Observation;
import dev.weir.decider.deferral.Policy;
import dev.weir.decider.factors.Changes;
import dev.weir.decider.factors.Inputs;
import dev.weir.decider.factors.StatedFactors;
import dev.weir.engine.definition.Block;
import dev.weir.engine.definition.Plan;
import dev.weir.engine.evidence.Casebook;
import dev.weir.engine.evidence.Lessons;
import dev.weir.engine.evidence.Measurement;
import dev.weir.engine.execution.Site;
import dev.weir.metadata.MetadataServer;
import dev.weir.metadata.Snapshot;
import dev.weir.metadata.Submission;
import dev.weir.objects.Digest;
import dev.weir.objects.Fingerprint;
import dev.weir.objects.Grounds;
import dev.weir.objects.JobId;
import dev.weir.objects.Ruling;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.JobReport;
import dev.weir.objects.propagation.Progress;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs trials around a block's anchor, in parallel, and records each as it ends. One that is on record is not run
 * again, so a study that was stopped goes on from there.
 */
final class Trials {
    private static final long COMMIT_EVERY_NANOS = 1_000_000_000;

    private static final String BUDGET = "budget";

    /** A trial that has ended. {@code change} is null for one that was on record. */
    private record Ended(
            Digest subject, Trial.Result result, @Nullable Change change) {}

    private final Trial trial;
    private final Propagation propagation;
    private final Casebook casebook;
    private final Ruling anchoring;
    private final Inputs base;
    private final StatedFactors factors;
    private final Policy policy;
    private final List<Observation> observations;
    private final List<Hearing.Conclusion> unrecorded = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final Tally tally;

    /** How a study's trials have gone. */
    static final class Tally {
        final List<String> failures = new ArrayList<>();
        final String author;
        final Progress progress;
        int ran;
        int reused;

        Tally(String author, Progress progress) {
            this.author = author;
            this.progress = progress;
        }
    }

    Trials(Block block, Plan plan, Snapshot snapshot, Propagation propagation, Site site, Tally tally) {
        this.propagation = propagation;
        this.tally = tally;
        View view = new View(snapshot);
        Digest basis = new BlockView(block, view, new Planner(plan, view, propagation, List.of(), Map.of())).basis();
        casebook =
                new Casebook(propagation.server().rulings(), propagation.contents(), block, basis, snapshot.position());
        anchoring = casebook.anchoring()
                .orElseThrow(() -> WeirException.conflict(block.place() + ": the steps " + block.steps()
                        + " have no result from their present code; run `weir sync` first"));
        trial = new Trial(block, plan, snapshot, propagation, site, casebook.anchor(anchoring));
        base = propagation.contents().inputs(trial.anchor());
        factors = propagation.contents().statedFactors(block, trial.anchor());
        policy = block.policy(factors);
        observations = casebook.observations();
    }

    Block block() {
        return trial.block();
    }

    /** Whether this block reads what another makes, or the other way round. */
    boolean isJoinedTo(Block other) {
        return trial.plan().builtOn(block()).contains(other)
                || trial.plan().builtOn(other).contains(block());
    }

    boolean readsAnotherBlock() {
        return trial.plan().blocks().stream()
                .anyMatch(other -> trial.plan().builtOn(other).contains(block()));
    }

    /** What the trials have shown to be wrong with the decider's forecasts. */
    List<String> warnings() {
        return warnings;
    }

    StatedFactors factors() {
        return factors;
    }

    Policy policy() {
        return policy;
    }

    /** The same for as long as the anchor is, so that a study can be repeated. */
    long seed() {
        return base.seed();
    }

    Decider decider() {
        return Decider.of(
                policy, observations.subList(Math.max(0, observations.size() - Decider.MEMORY), observations.size()));
    }

    /** The anchor's own metrics. */
    Map<String, Double> anchorMetrics() {
        return observations.getLast().anchor();
    }

    /**
     * Gives each trial's metrics, in order.
     *
     * @param lessons how many of them the decider is to learn from; the rest would only crowd real updates out
     */
    List<Measurement> run(int count, IntFunction<Inputs> inputs, int lessons) {
        Map<Digest, Ruling> known = casebook.trials();
        int widest = block().steps().stream()
                .mapToInt(step -> step.resources().cpus())
                .max()
                .orElse(1);
        ExecutorService pool = Executors.newFixedThreadPool(Math.max(1, propagation.processors() / widest));
        try {
            tally.progress.queued(count);
            List<Future<Ended>> futures = new ArrayList<>();
            IntStream.range(0, count).forEach(i -> futures.add(pool.submit(() -> end(inputs.apply(i), known))));
            List<Measurement> measurements = new ArrayList<>();
            long recorded = System.nanoTime();
            for (Future<Ended> future : futures) {
                measurements.add(take(Workers.await(future), measurements.size(), measurements.size() < lessons));
                if (System.nanoTime() - recorded > COMMIT_EVERY_NANOS) {
                    record();
                    recorded = System.nanoTime();
                }
            }
            record();
            return measurements;
        } finally {
            pool.shutdownNow();
        }
    }

    /** The budget of the last sensitivity analysis that can be worked out again with no run. */
    Optional<Integer> budgetOnRecord() {
        return Optional.ofNullable(casebook.trials().get(studySubject()))
                .map(ruling -> propagation
                        .contents()
                        .grounds(ruling)
                        .metrics()
                        .getOrDefault(Lessons.VALUE, Map.of())
                        .get(BUDGET))
                .map(Double::intValue);
    }

    void noteBudget(int budget) {
        if (tally.failures.isEmpty() && !budgetOnRecord().equals(Optional.of(budget))) {
            Grounds grounds = Grounds.of(Lessons.VALUE, Map.of(BUDGET, (double) budget), null);
            unrecorded.add(new Hearing.Conclusion(
                    block().name(), Ruling.Outcome.STUDIED, Duration.ZERO, casebook.basis(), studySubject(), grounds));
            record();
        }
    }

    private Digest studySubject() {
        return new Fingerprint()
                .add(trial.anchor().digest())
                .add(block().settings())
                .digest();
    }

    private Ended end(Inputs inputs, Map<Digest, Ruling> known) throws IOException {
        Fingerprint identity = new Fingerprint().add(inputs.parameters());
        inputs.files().forEach((name, file) -> identity.add(name).add(file.contentId()));
        Digest subject = identity.digest();
        Ruling earlier = known.get(subject);
        if (earlier == null) {
            return new Ended(
                    subject,
                    trial.run(inputs),
                    Changes.between(base, inputs, block().factors().keys()));
        }
        Map<String, Double> values =
                propagation.contents().grounds(earlier).metrics().getOrDefault(Lessons.VALUE, Map.of());
        return new Ended(subject, new Trial.Result(new Measurement(values, List.of()), Duration.ZERO), null);
    }

    private Measurement take(Ended ended, int index, boolean teaches) {
        Measurement measurement = ended.result.measurement();
        JobReport.Action action = JobReport.Action.RAN;
        if (ended.change == null) {
            action = JobReport.Action.REUSED;
            tally.reused++;
        } else if (measurement.problems().isEmpty()) {
            tally.ran++;
            Observation lesson = teaches ? decider().observeProbe(ended.change, measurement.values()) : null;
            if (lesson != null) {
                observations.add(lesson);
                warnings.addAll(lesson.warnings());
            }
            unrecorded.add(new Hearing.Conclusion(
                    block().name(),
                    teaches ? Ruling.Outcome.PROBED : Ruling.Outcome.TRIED,
                    ended.result.duration(),
                    casebook.basis(),
                    ended.subject,
                    Grounds.of(Lessons.VALUE, measurement.values(), lesson == null ? null : Lessons.of(lesson))));
        } else {
            action = JobReport.Action.FAILED;
            tally.failures.add(String.join(" ", measurement.problems()));
        }
        tally.progress.finished(
                new JobReport(new JobId("trial " + (index + 1), Map.of()), action, "", List.of(), null));
        return measurement;
    }

    /** A lesson is measured from the anchor, and teaches nothing once a real run has moved that. */
    private void record() {
        MetadataServer server = propagation.server();
        server.commit(Submission.of(tally.author, "Try " + block().name(), propagation.upload(), draft -> {
            boolean moved = server.rulings()
                            .anchor(block().name(), draft.number())
                            .orElseThrow()
                            .commit()
                    != anchoring.commit();
            unrecorded.forEach(ended -> draft.record(ended.ruling(
                    moved && ended.outcome() == Ruling.Outcome.PROBED ? Ruling.Outcome.TRIED : ended.outcome(),
                    draft.number(),
                    propagation.upload())));
        }));
        unrecorded.clear();
    }
}
