package dev.weir.engine;

import dev.weir.engine.definition.Plan;
import dev.weir.engine.definition.Step;
import dev.weir.objects.Hold;
import dev.weir.objects.propagation.JobReport;
import dev.weir.objects.propagation.NamePattern;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Report;
import java.util.ArrayList;
import java.util.List;

/** Gathers the report of a wave or a forecast. */
final class Findings {
    private final Report report =
            new Report(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    private final Progress progress;

    Findings(Progress progress) {
        this.progress = progress;
    }

    void add(Planner.Expansion expansion) {
        progress.queued(expansion.stale().size() + expansion.stopped().size());
        expansion.stopped().forEach(this::add);
        addRetired(expansion.retired());
        report.notices().addAll(expansion.notices());
    }

    void addRetired(List<Retirement> retired) {
        retired.forEach(gone -> report.withdrawn().addAll(gone.withdrawn()));
    }

    void add(JobReport job) {
        report.jobs().add(job);
        progress.finished(job);
    }

    /** Adds the holds that some of these steps wait for. */
    void addHolds(List<Hold> holds, Plan plan, List<Step> steps) {
        for (Hold hold : holds) {
            if (plan.readers().overlapping(NamePattern.literal(hold.entry().name(), false)).stream()
                    .anyMatch(reader -> steps.contains(reader.getValue()))) {
                report.held().add(hold);
            }
        }
    }

    Report report() {
        return report;
    }
}
