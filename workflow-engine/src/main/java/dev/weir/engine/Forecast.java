package dev.weir.engine;

import dev.weir.engine.definition.Plan;
import dev.weir.engine.definition.Step;
import dev.weir.metadata.JobRecord;
import dev.weir.objects.Execution;
import dev.weir.objects.Run;
import dev.weir.objects.propagation.JobReport;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Report;
import java.util.List;
import java.util.Optional;

/** Walks the steps as a wave would, and runs none. Cached results are known, so it sees through them. */
final class Forecast {
    private final Propagation propagation;
    private final View view;
    private final Planner planner;

    private final Findings findings = new Findings(Progress.NONE);

    Forecast(Propagation propagation, Plan plan, View view) {
        this.propagation = propagation;
        this.view = view;
        this.planner = new Planner(plan, view, propagation);
    }

    Report of(List<Step> steps) {
        findings.addRetired(planner.records().retireRedefined());
        for (Step step : steps) {
            Planner.Expansion expansion = planner.expand(step);
            findings.add(expansion);
            expansion.stale().forEach(job -> findings.add(foresee(job)));
        }
        return findings.report();
    }

    private JobReport foresee(Job job) {
        JobRecord record = planner.records().find(job.id());
        Optional<Execution> failure = propagation.standingFailure(job, record);
        if (failure.isPresent()) {
            return planner.fail(job.id(), job.outputs(), failure.get().failure(), failure.get());
        }
        Optional<Run> earlier = propagation.reusable(job, record);
        if (earlier.isPresent()) {
            view.replace(
                    job.outputs(),
                    propagation.outputsOf(earlier.get()).stream()
                            .map(Artifact::new)
                            .toList());
            return job.report(JobReport.Action.WILL_REUSE, propagation.reason(job, record), null);
        }
        planner.obstruct(job.outputs(), new Obstacle(Obstacle.Type.PENDING, "it follows step " + job.id()));
        return job.report(JobReport.Action.WILL_RUN, propagation.reason(job, record), null);
    }
}
