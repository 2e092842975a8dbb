package dev.weir.engine;

import dev.weir.engine.definition.Plan;
import dev.weir.engine.definition.Step;
import dev.weir.metadata.JobRecord;
import dev.weir.metadata.Snapshot;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.Execution;
import dev.weir.objects.Hold;
import dev.weir.objects.Kind;
import dev.weir.objects.Name;
import dev.weir.objects.Run;
import dev.weir.objects.VersionId;
import dev.weir.objects.propagation.JobReport;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Proposal;
import dev.weir.objects.propagation.Report;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Walks the steps as a wave would, and runs none. Cached results are known, so it sees through them. */
final class Forecast {
    private final Propagation propagation;
    private final View view;
    private final Plan plan;
    private final Findings findings = new Findings(Progress.NONE);
    private final List<Hold> holds;
    private final Planner planner;
    private final Arbiter arbiter;

    Forecast(Propagation propagation, Plan plan, Snapshot snapshot, Proposal proposal) {
        this.propagation = propagation;
        this.plan = plan;
        this.view = new View(snapshot);
        this.holds = propagation.server().holds().openAt(snapshot.position());
        holds.removeIf(hold -> proposal.changed().containsKey(hold.entry().name())
                || proposal.removed().contains(hold.entry().name()));
        proposal.removed().forEach(view::remove);
        proposal.changed().forEach(this::assume);
        this.planner = new Planner(plan, view, propagation, holds, Map.of());
        this.arbiter =
                new Arbiter(plan, view, planner, propagation, findings.report().notices(), JobReport.Action.WILL_DEFER);
    }

    private void assume(Name name, Content content) {
        if (propagation.contents().canRead(name, content)) {
            view.snapshot()
                    .find(name)
                    .ifPresent(accepted -> propagation
                            .screen(plan, view, findings)
                            .objection(name, accepted.content(), content, Kind.SOURCE)
                            .ifPresent(reason -> holds.add(new Hold(
                                    new Entry(name, nextVersion(accepted), Kind.SOURCE, content),
                                    reason,
                                    0,
                                    Hold.Outcome.OPEN,
                                    0))));
        }
        view.put(new Artifact(name, Kind.SOURCE, content));
    }

    private VersionId nextVersion(Entry accepted) {
        return propagation.server().newest(accepted).id().next();
    }

    Report of(List<Step> steps) {
        findings.addRetired(planner.records().retireRedefined(propagation.request(), steps));
        for (Step step : steps) {
            Planner.Expansion expansion = arbiter.expand(step);
            findings.add(expansion);
            expansion.stale().forEach(job -> findings.add(foresee(job)));
        }
        findings.addHolds(holds, plan, steps);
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
            return job.report(JobReport.Action.WILL_REUSE, arbiter.reason(job, record), null);
        }
        planner.obstruct(job.outputs(), new Obstacle(Obstacle.Type.PENDING, "it follows step " + job.id()));
        return job.report(JobReport.Action.WILL_RUN, arbiter.reason(job, record), null);
    }
}
