package dev.weir.engine;

import dev.weir.engine.definition.Plan;
import dev.weir.engine.definition.Step;
import dev.weir.engine.execution.TaskResult;
import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.Guids;
import dev.weir.objects.Kind;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.JobReport;
import dev.weir.objects.propagation.NamePattern;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Supposition;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Walks steps as a wave does and runs what is stale, but defers nothing, holds nothing and publishes nothing. */
final class DryWave {
    private final Propagation propagation;
    private final Map<Digest, Map<Name, Content>> made;
    private final Progress progress;
    private final Map<Name, Content> fixed;
    private final View view;
    private final Planner planner;
    private final List<JobReport> jobs = new ArrayList<>();

    /** {@code made} has the results of this request's runs by key, since the store's cache never hears of them. */
    DryWave(
            Propagation propagation,
            Plan plan,
            Supposition supposed,
            Map<Digest, Map<Name, Content>> made,
            Progress progress) {
        this.propagation = propagation;
        this.made = made;
        this.progress = progress;
        this.fixed = supposed.files();
        this.view = new View(propagation.server().at(supposed.commit()));
        this.planner = new Planner(plan, view, propagation, List.of(), supposed.parameters());
    }

    DryWave run(List<Step> steps) {
        propagation.tools().ask(steps, propagation.processors());
        planner.records().retireRedefined(propagation.request(), steps);
        for (Step step : steps) {
            // A supposed file stands, even where a step has just made it anew.
            fixed.forEach((name, content) -> view.put(new Artifact(name, Kind.SOURCE, content)));
            Planner.Expansion expansion = planner.expand(step);
            progress.queued(expansion.stale().size() + expansion.stopped().size());
            expansion.stopped().forEach(this::report);
            Batch batch = new Batch(
                    propagation.executor(),
                    propagation.processors() / step.resources().cpus());
            expansion.stale().forEach(job -> start(job, batch));
            batch.finish();
        }
        return this;
    }

    private void start(Job job, Batch batch) {
        Optional<Map<Name, Content>> known = Optional.ofNullable(made.get(job.key()))
                .or(() -> propagation.reusable(job, null).map(propagation::contentsOf));
        if (known.isPresent()) {
            finish(job, known.get(), JobReport.Action.REUSED);
        } else if (!propagation
                .environment()
                .keySet()
                .containsAll(job.step().variables().secrets())) {
            report(planner.fail(
                    job.id(),
                    job.outputs(),
                    "one of its secrets " + job.step().variables().secrets() + " is not set",
                    null));
        } else {
            progress.started(job.id());
            batch.submit(job.task(Guids.next(), propagation.secretsOf(job.step())), ended -> take(job, ended));
        }
    }

    private void take(Job job, TaskResult ended) {
        if (ended.execution().succeeded()) {
            made.put(job.key(), ended.outputs());
            finish(job, ended.outputs(), JobReport.Action.RAN);
        } else {
            report(planner.fail(job.id(), job.outputs(), ended.failureWithLastLine(propagation.upload()), null));
        }
    }

    private void finish(Job job, Map<Name, Content> outputs, JobReport.Action action) {
        view.replace(job.outputs(), Artifact.derived(outputs));
        report(job.report(action, "", null));
    }

    private void report(JobReport job) {
        jobs.add(job);
        progress.finished(job);
    }

    List<JobReport> jobs() {
        return jobs;
    }

    /** The files that a step has left. */
    Map<Name, Content> outputsOf(Step step) {
        Map<Name, Content> files = new TreeMap<>();
        for (NamePattern output : step.outputs()) {
            view.within(output.base()).stream()
                    .filter(file -> output.covers(file.name()))
                    .forEach(file -> files.put(file.name(), file.content()));
        }
        return files;
    }

    /** Whether a failure keeps an output from being known. */
    boolean isBlocked(Name output) {
        return planner.obstacleBefore(List.of(NamePattern.literal(output, false)))
                .isPresent();
    }
}
