package dev.weir.engine;

import dev.weir.engine.definition.Plan;
import dev.weir.engine.definition.Resources;
import dev.weir.engine.definition.Step;
import dev.weir.engine.execution.Site;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Which steps and jobs may start: steps once all before them have settled, and jobs while the site has room. */
final class Schedule {
    private final Plan plan;
    private final int processors;
    private final Site site;
    private final Map<Step, Integer> stepsBefore = new HashMap<>();
    private final Map<Step, Integer> jobsLeft = new HashMap<>();
    private final Deque<Step> openable = new ArrayDeque<>();
    private final Deque<Job> ready = new ArrayDeque<>();
    private int unsettled;
    private int processorsInUse;
    private long memoryInUse;

    /** {@code steps} must include all that they depend on. */
    Schedule(Plan plan, List<Step> steps, int processors, Site site) {
        this.site = site;
        this.plan = plan;
        this.processors = processors;
        this.unsettled = steps.size();
        for (Step step : steps) {
            stepsBefore.put(step, plan.upstream(step).size());
            if (plan.upstream(step).isEmpty()) {
                openable.add(step);
            }
        }
    }

    boolean isDone() {
        return unsettled == 0;
    }

    /** A step whose inputs are all known. The caller answers with {@link #open}. */
    Optional<Step> nextStep() {
        return Optional.ofNullable(openable.poll());
    }

    void open(Step step, List<Job> jobs) {
        jobsLeft.put(step, jobs.size());
        ready.addAll(jobs);
        if (jobs.isEmpty()) {
            settle(step);
        }
    }

    /** The next job, if it fits. One that asks for more than there is runs alone. */
    Optional<Job> nextJob() {
        if (ready.isEmpty()) {
            return Optional.empty();
        }
        Resources needs = ready.element().step().resources();
        boolean fits = processorsInUse + needs.cpus() <= processors
                && (needs.memory() == 0 || memoryInUse + needs.memory() <= site.memory());
        return fits || processorsInUse == 0 ? Optional.of(ready.remove()) : Optional.empty();
    }

    void retry(List<Job> jobs) {
        ready.addAll(jobs);
    }

    void occupy(Resources resources) {
        processorsInUse += resources.cpus();
        memoryInUse += resources.memory();
    }

    void vacate(Resources resources) {
        processorsInUse -= resources.cpus();
        memoryInUse -= resources.memory();
    }

    void settle(Job job) {
        if (jobsLeft.merge(job.step(), -1, Integer::sum) == 0) {
            settle(job.step());
        }
    }

    private void settle(Step step) {
        unsettled--;
        for (Step next : plan.downstream(step)) {
            if (stepsBefore.containsKey(next) && stepsBefore.merge(next, -1, Integer::sum) == 0) {
                openable.add(next);
            }
        }
    }
}
