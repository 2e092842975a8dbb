package dev.weir.engine;

import dev.weir.engine.definition.Plan;
import dev.weir.engine.definition.Selection;
import dev.weir.engine.definition.Step;
import dev.weir.metadata.JobIndex;
import dev.weir.metadata.JobRecord;
import dev.weir.objects.JobId;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.NamePattern;
import dev.weir.objects.propagation.PatternMap;
import dev.weir.objects.propagation.Request;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How each job was left when the wave came to its step, and which of those jobs the plan no longer has. */
final class JobRecords {
    private final Map<String, Map<JobId, JobRecord>> byStep = new HashMap<>();
    private final JobIndex index;
    private final Plan plan;
    private final View view;

    JobRecords(JobIndex index, Plan plan, View view) {
        this.index = index;
        this.plan = plan;
        this.view = view;
    }

    private Map<JobId, JobRecord> of(String step) {
        return byStep.computeIfAbsent(
                step, _ -> index.of(step).stream().collect(Collectors.toMap(JobRecord::job, record -> record)));
    }

    @Nullable
    JobRecord find(JobId job) {
        return of(job.step()).get(job);
    }

    /** Whether none of a step's jobs has failed, or has moved on since the wave was pinned. */
    boolean areSound(Step step) {
        return of(step.name()).values().stream().allMatch(record -> record.failed() == null && isPinned(record));
    }

    List<UUID> goodRuns(Step step) {
        return of(step.name()).values().stream()
                .map(JobRecord::good)
                .filter(Objects::nonNull)
                .map(JobRecord.Attempt::run)
                .toList();
    }

    boolean hasAny(String step) {
        return !of(step).isEmpty();
    }

    /**
     * Retires the jobs whose step is gone, or no longer makes all that they made, as far as their files can concern a
     * request and its steps. This comes before any step.
     */
    List<Retirement> retireRedefined(Request request, List<Step> steps) {
        List<Retirement> retired = new ArrayList<>();
        for (String name : Selection.isWhole(request) ? index.steps() : stepsAround(request, steps)) {
            Step step = plan.step(name).orElse(null);
            for (JobRecord record : of(name).values()) {
                List<Name> abandoned = new ArrayList<>(record.outputs());
                if (step != null
                        && variablesOf(step).equals(record.job().match().keySet())) {
                    step.outputs()
                            .forEach(output -> abandoned.remove(
                                    output.fill(record.job().match()).base()));
                }
                if (!abandoned.isEmpty() && isPinned(record)) {
                    retired.add(retire(record, abandoned, new PatternMap<>()));
                }
            }
        }
        return forget(retired);
    }

    /** Some steps, and all that have ever written where those read or write, or where the request asks. */
    private Set<String> stepsAround(Request request, List<Step> steps) {
        Set<String> around = new HashSet<>();
        Set<Name> names = new HashSet<>(request.scope() == Request.Scope.NEEDED_FOR ? request.names() : List.of());
        for (Step step : steps) {
            around.add(step.name());
            step.sources().forEach(source -> names.add(source.base()));
            step.outputs().forEach(output -> names.add(output.base()));
        }
        names.forEach(name -> around.addAll(index.stepsAround(name)));
        return around;
    }

    /** Retires a step's jobs whose match has vanished. */
    List<Retirement> retireAllBut(Step step, Set<JobId> jobs, PatternMap<JobId> makers) {
        List<Retirement> retired = new ArrayList<>();
        for (JobRecord record : of(step.name()).values()) {
            if (!jobs.contains(record.job()) && isPinned(record)) {
                retired.add(retire(record, record.outputs(), makers));
            }
        }
        return forget(retired);
    }

    private static Set<String> variablesOf(Step step) {
        return step.foreach().map(NamePattern::variables).orElse(Set.of());
    }

    /** A newer record may belong to a newer plan than this wave's. */
    private boolean isPinned(JobRecord record) {
        return record.commit() <= view.snapshot().position();
    }

    private Retirement retire(JobRecord record, List<Name> outputs, PatternMap<JobId> makers) {
        List<Name> withdrawn = new ArrayList<>();
        for (Name output : outputs) {
            for (Artifact file : view.within(output)) {
                if (file.isDerived() && !isTakenOver(file.name(), makers)) {
                    view.remove(file.name());
                    withdrawn.add(file.name());
                }
            }
        }
        return new Retirement(record.job(), withdrawn);
    }

    private boolean isTakenOver(Name file, PatternMap<JobId> makers) {
        return makers.covering(file).isPresent()
                || plan.makers().overlapping(NamePattern.literal(file, false)).stream()
                        .anyMatch(maker ->
                                maker.getKey().isLiteral() && maker.getKey().covers(file));
    }

    private List<Retirement> forget(List<Retirement> retired) {
        retired.forEach(gone -> of(gone.job().step()).remove(gone.job()));
        return retired;
    }
}
