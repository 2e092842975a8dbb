package dev.weir.engine;

import dev.weir.engine.definition.Plan;
import dev.weir.engine.definition.Step;
import dev.weir.metadata.JobRecord;
import dev.weir.objects.Content;
import dev.weir.objects.Execution;
import dev.weir.objects.Hold;
import dev.weir.objects.JobId;
import dev.weir.objects.Kind;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.JobReport;
import dev.weir.objects.propagation.NamePattern;
import dev.weir.objects.propagation.PatternMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Turns steps into the jobs that need work, one step at a time as its inputs become known. A wave and a forecast share
 * it, so a dry run cannot disagree with the real one.
 */
final class Planner {
    /**
     * What a step comes to. Jobs that are up to date appear nowhere.
     *
     * @param stale jobs to run or reuse
     * @param stopped jobs that cannot be tried
     */
    record Expansion(List<Job> stale, List<JobReport> stopped, List<Retirement> retired, List<String> notices) {}

    private final Plan plan;
    private final View view;
    private final JobRecords records;
    private final Propagation propagation;
    private final Obstacles obstacles = new Obstacles();
    /** The outputs of the {@code foreach} jobs met so far. */
    private final PatternMap<JobId> makers = new PatternMap<>();

    private final List<Hold> holds;
    private final Map<String, String> varied;

    /**
     * Starts on a view.
     *
     * @param holds the versions that keep their readers waiting
     * @param varied for a trial, the parameters that have other values than the workflow gives
     */
    Planner(Plan plan, View view, Propagation propagation, List<Hold> holds, Map<String, String> varied) {
        this.holds = holds;
        this.varied = varied;
        for (Hold hold : holds) {
            if (hold.entry().kind() == Kind.SOURCE) {
                waitFor(hold.entry().name());
            }
        }
        this.plan = plan;
        this.view = view;
        this.propagation = propagation;
        this.records = new JobRecords(propagation.server().jobs(), plan, view);
    }

    JobRecords records() {
        return records;
    }

    Expansion expand(Step step) {
        Expansion expansion = new Expansion(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        NamePattern foreach = step.foreach().orElse(null);
        if (foreach == null) {
            new StepJobs(step, expansion).add(new JobId(step.name(), Map.of()), step.outputs());
            return expansion;
        }
        Optional<Obstacle> hiding = obstacles.hiding(foreach);
        Map<JobId, List<NamePattern>> jobs = new LinkedHashMap<>();
        for (Map<String, String> match : matches(step, foreach)) {
            List<NamePattern> outputs = fill(step.outputs(), match);
            jobs.put(new JobId(step.name(), match), outputs);
            outputs.forEach(output -> makers.put(output, new JobId(step.name(), match)));
        }
        if (hiding.isEmpty()) {
            expansion.retired().addAll(records.retireAllBut(step, jobs.keySet(), makers));
        }
        jobs.forEach(new StepJobs(step, expansion)::add);
        if (hiding.isPresent()) {
            waitBehind(hiding.get(), new JobId(step.name(), Map.of()), step.outputs(), expansion);
        } else if (jobs.isEmpty()) {
            expansion
                    .notices()
                    .add(step.place() + ": no file matches " + foreach + ", so step " + step + " has no jobs");
        }
        return expansion;
    }

    private Set<Map<String, String>> matches(Step step, NamePattern foreach) {
        step.inputs().forEach(input -> view.load(input.base()));
        step.outputs().forEach(output -> view.load(output.base()));
        Set<Map<String, String>> matches = new LinkedHashSet<>();
        for (Artifact file : view.within(foreach.base())) {
            boolean inFolder =
                    foreach.depthBelow(file.name()) > 0 || file.content().mode() == Content.Mode.EMPTY_FOLDER;
            if (inFolder == foreach.isFolder()) {
                foreach.bind(file.name()).ifPresent(matches::add);
            }
        }
        for (Name unknown : obstacles.coveredBy(foreach)) {
            foreach.bind(unknown).ifPresent(matches::add);
        }
        return matches;
    }

    private static List<NamePattern> fill(List<NamePattern> patterns, Map<String, String> match) {
        List<NamePattern> filled = new ArrayList<>();
        patterns.forEach(pattern -> filled.add(pattern.fill(match)));
        return filled;
    }

    /** Makes a job's outputs unknown to the jobs after it. */
    void obstruct(List<NamePattern> outputs, Obstacle obstacle) {
        obstacles.mark(outputs, obstacle);
    }

    Optional<Obstacle> obstacleBefore(List<NamePattern> sources) {
        return obstacles.before(sources);
    }

    /** Blocks the readers of a file whose update is held. */
    void waitFor(Name held) {
        obstruct(
                List.of(NamePattern.literal(held, false)),
                new Obstacle(Obstacle.Type.BROKEN, "an update of " + held + " is held"));
    }

    /** A held output blocks its readers only while it is its job's last word, since a rerun may replace it. */
    void honour(List<Hold> open, List<NamePattern> outputs) {
        for (Hold hold : open) {
            if (outputs.stream().anyMatch(output -> output.covers(hold.entry().name()))) {
                waitFor(hold.entry().name());
            }
        }
    }

    ProcessVersion process(Step step) {
        List<Bundle> code = new ArrayList<>();
        step.code().stream()
                .map(NamePattern::base)
                .distinct()
                .forEach(name -> code.add(new Bundle(name, view.within(name))));
        return ProcessVersion.of(step, code, propagation.environment(), propagation.tools());
    }

    /** Reports a failure, and blocks the jobs after it. */
    JobReport fail(JobId job, List<NamePattern> outputs, String reason, @Nullable Execution execution) {
        obstruct(outputs, new Obstacle(Obstacle.Type.BROKEN, "step " + job + " failed"));
        return new JobReport(job, JobReport.Action.FAILED, reason, outputs, execution);
    }

    /** Makes a job wait, and the jobs after it. */
    void waitBehind(Obstacle obstacle, JobId job, List<NamePattern> outputs, Expansion expansion) {
        obstruct(outputs, obstacle);
        if (obstacle.type() == Obstacle.Type.BROKEN) {
            expansion.stopped().add(new JobReport(job, JobReport.Action.BLOCKED, obstacle.reason(), outputs, null));
        } else if (obstacle.type() == Obstacle.Type.PENDING) {
            boolean certain = !records.hasAny(job.step()) || propagation.forces(job, null);
            JobReport.Action action = certain ? JobReport.Action.WILL_RUN : JobReport.Action.MAY_RUN;
            expansion.stopped().add(new JobReport(job, action, obstacle.reason(), outputs, null));
        }
    }

    /** The jobs of one step, which share their process and any input without a variable. */
    private final class StepJobs {
        private final Step step;
        private final Expansion expansion;
        private final Map<Name, Bundle> bundles = new HashMap<>();
        private @Nullable ProcessVersion process;

        StepJobs(Step step, Expansion expansion) {
            this.step = step;
            this.expansion = expansion;
        }

        void add(JobId id, List<NamePattern> outputs) {
            List<NamePattern> sources = fill(step.sources(), id.match());
            Optional<String> mistake = collision(id, outputs)
                    .or(() -> propagation.tools().failure(step))
                    .or(() -> propagation.unstatedVariable(step));
            Optional<Obstacle> obstacle = obstacles.before(sources).or(() -> missing(sources));
            if (mistake.isPresent()) {
                expansion.stopped().add(fail(id, outputs, mistake.get(), null));
            } else if (obstacle.isPresent()) {
                waitBehind(obstacle.get(), id, outputs, expansion);
            } else {
                Map<String, String> parameters = new TreeMap<>(step.variables().parameters());
                parameters.replaceAll(varied::getOrDefault);
                Job job = Job.of(
                        step,
                        id,
                        process(),
                        parameters,
                        bundles(sources.subList(0, sources.size() - step.code().size())),
                        outputs);
                if (isUpToDate(job)) {
                    honour(holds, outputs);
                    // No other job needs its match, and thousands of them would be kept to the step's end.
                    step.foreach()
                            .ifPresent(_ -> bundles.remove(sources.getFirst().base()));
                } else {
                    expansion.stale().add(job);
                }
            }
        }

        /** Only jobs of {@code foreach} steps can collide here; the plan has checked the others against each other. */
        private Optional<String> collision(JobId id, List<NamePattern> outputs) {
            for (NamePattern output : id.match().isEmpty() ? List.<NamePattern>of() : outputs) {
                for (Map.Entry<NamePattern, JobId> other : makers.overlapping(output)) {
                    if (!other.getValue().equals(id)) {
                        return Optional.of(describe(id) + " and " + describe(other.getValue()) + " both write " + output
                                + "; use every variable of foreach in each output");
                    }
                }
                for (Map.Entry<NamePattern, Step> other : plan.makers().overlapping(output)) {
                    if (other.getKey().isLiteral() && other.getValue() != step) {
                        return Optional.of(describe(id) + " and step " + other.getValue() + " both write " + output);
                    }
                }
            }
            return Optional.empty();
        }

        private String describe(JobId job) {
            return job + " (for "
                    + plan.step(job.step()).flatMap(Step::foreach).orElseThrow().fill(job.match()) + ")";
        }

        /** A folder that {@code foreach} jobs would fill is not missing when there are none, only empty. */
        private Optional<Obstacle> missing(List<NamePattern> sources) {
            for (NamePattern source : sources) {
                if (bundle(source).files().isEmpty()
                        && plan.makers().overlapping(source).stream()
                                .noneMatch(maker -> maker.getKey().depthBelow(source.base()) < 0)) {
                    return Optional.of(new Obstacle(
                            Obstacle.Type.BROKEN,
                            "step " + step + " needs " + source + ", which is neither stored nor made by a step"));
                }
            }
            return Optional.empty();
        }

        private ProcessVersion process() {
            if (process == null) {
                process = Planner.this.process(step);
            }
            return process;
        }

        private List<Bundle> bundles(List<NamePattern> sources) {
            Set<Bundle> found = new LinkedHashSet<>();
            sources.forEach(source -> found.add(bundle(source)));
            return List.copyOf(found);
        }

        private Bundle bundle(NamePattern source) {
            return bundles.computeIfAbsent(source.base(), name -> new Bundle(name, view.within(name)));
        }

        private boolean isUpToDate(Job job) {
            JobRecord record = records.find(job.id());
            // A record newer than the snapshot speaks of outputs that the view does not have.
            boolean current = record != null
                    && record.commit() <= view.snapshot().position()
                    && record.madeFrom(job.key())
                    && !propagation.forces(job.id(), record);
            for (NamePattern output : job.outputs()) {
                current = current && !view.within(output.base()).isEmpty();
            }
            return current;
        }
    }
}
