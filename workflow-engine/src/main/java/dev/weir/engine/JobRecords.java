package dev.weir.engine;

import static java.util.Objects.requireNonNull;

import dev.weir.engine.definition.Plan;
import dev.weir.engine.definition.Step;
import dev.weir.metadata.JobRecord;
import dev.weir.objects.JobId;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.NamePattern;
import dev.weir.objects.propagation.PatternMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** How each job was left when the wave began, and which of those jobs the plan no longer has. */
final class JobRecords {
    private final Map<String, Map<JobId, JobRecord>> byStep = new HashMap<>();
    private final Plan plan;
    private final View view;

    JobRecords(List<JobRecord> records, Plan plan, View view) {
        this.plan = plan;
        this.view = view;
        for (JobRecord record : records) {
            byStep.computeIfAbsent(record.job().step(), step -> new HashMap<>()).put(record.job(), record);
        }
    }

    @Nullable
    JobRecord find(JobId job) {
        return byStep.getOrDefault(job.step(), Map.of()).get(job);
    }

    /** Whether none of a step's jobs has failed, or has moved on since the wave was pinned. */
    boolean areSound(Step step) {
        return byStep.getOrDefault(step.name(), Map.of()).values().stream()
                .allMatch(record -> record.failed() == null && isPinned(record));
    }

    List<UUID> goodRuns(Step step) {
        return byStep.getOrDefault(step.name(), Map.of()).values().stream()
                .map(JobRecord::good)
                .filter(Objects::nonNull)
                .map(JobRecord.Attempt::run)
                .toList();
    }

    boolean hasAny(String step) {
        return byStep.containsKey(step);
    }

    /** Retires the jobs whose step is gone, or no longer makes all that they made. This comes before any step. */
    List<Retirement> retireRedefined() {
        List<Retirement> retired = new ArrayList<>();
        byStep.forEach((name, records) -> {
            Step step = plan.step(name).orElse(null);
            for (JobRecord record : records.values()) {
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
        });
        return forget(retired);
    }

    /** Retires a step's jobs whose match has vanished. */
    List<Retirement> retireAllBut(Step step, Set<JobId> jobs, PatternMap<JobId> makers) {
        List<Retirement> retired = new ArrayList<>();
        for (JobRecord record : byStep.getOrDefault(step.name(), Map.of()).values()) {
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
            boolean takenOver = makers.covering(output).isPresent()
                    || plan.makers().overlapping(NamePattern.literal(output, false)).stream()
                            .anyMatch(maker ->
                                    maker.getKey().isLiteral() && maker.getKey().covers(output));
            if (!takenOver) {
                withdrawn.addAll(view.withdraw(output));
            }
        }
        return new Retirement(record.job(), withdrawn);
    }

    private List<Retirement> forget(List<Retirement> retired) {
        retired.forEach(gone -> requireNonNull(byStep.get(gone.job().step())).remove(gone.job()));
        return retired;
    }
}
