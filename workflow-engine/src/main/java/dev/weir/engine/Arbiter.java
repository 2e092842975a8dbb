package dev.weir.engine;

import dev.weir.engine.definition.Block;
import dev.weir.engine.definition.Plan;
import dev.weir.engine.definition.Step;
import dev.weir.metadata.JobRecord;
import dev.weir.metadata.Snapshot;
import dev.weir.objects.JobId;
import dev.weir.objects.propagation.JobReport;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Stands between the planner and a wave or a forecast, and takes out the jobs that the decider defers. */
final class Arbiter {
    /** What has been chosen for a block, and the steps that this has left out of date. */
    private record Choice(Hearing.Course course, List<String> steps) {}

    private final Plan plan;
    private final View view;
    private final Planner planner;
    private final Propagation propagation;
    private final List<String> notices;
    private final JobReport.Action deferring;
    private final Map<Block, Optional<Hearing>> hearings = new HashMap<>();
    private final Map<Block, Obstacle> waits = new HashMap<>();
    private final Map<Block, Choice> choices = new HashMap<>();

    /** {@code deferring} is the action to report of a job that is deferred. */
    Arbiter(
            Plan plan,
            View view,
            Planner planner,
            Propagation propagation,
            List<String> notices,
            JobReport.Action deferring) {
        this.plan = plan;
        this.view = view;
        this.planner = planner;
        this.propagation = propagation;
        this.notices = notices;
        this.deferring = deferring;
    }

    Planner.Expansion expand(Step step) {
        Block block = plan.blockOf(step).orElse(null);
        if (block == null) {
            return planner.expand(step);
        }
        // Every step of a block waits for all that any of them reads, so the first to open sees the block's inputs.
        Hearing hearing = hearings.computeIfAbsent(block, this::open).orElse(null);
        Planner.Expansion expansion = planner.expand(step);
        Obstacle obstacle = waits.get(block);
        if (obstacle != null) {
            expansion.stale().forEach(job -> planner.waitBehind(obstacle, job.id(), job.outputs(), expansion));
            expansion.stale().clear();
        }
        if (hearing == null) {
            return expansion;
        }
        if (!choices.containsKey(block)
                && !(expansion.stale().isEmpty()
                        && expansion.stopped().isEmpty()
                        && expansion.retired().isEmpty())) {
            boolean onlyStale =
                    expansion.stopped().isEmpty() && expansion.retired().isEmpty();
            choices.put(
                    block,
                    new Choice(onlyStale ? hearing.choose(expansion.stale()) : Hearing.Course.RUN, new ArrayList<>()));
        }
        Choice choice = choices.get(block);
        if (choice != null && choice.course != Hearing.Course.RUN) {
            defer(step, expansion, choice, hearing);
        }
        return expansion;
    }

    /**
     * There is nothing to hear of a block whose inputs are not all known. If it might be deferred once they are, none of
     * its steps runs meanwhile, since half a run would give that chance away.
     */
    private Optional<Hearing> open(Block block) {
        BlockView seen = new BlockView(block, view, planner);
        Obstacle obstacle = planner.obstacleBefore(seen.sources()).orElse(null);
        if (obstacle == null) {
            return Optional.of(new Hearing(seen, plan.builtOn(block), propagation, notices));
        }
        if (!propagation.demandsExact(block)
                && propagation
                        .server()
                        .rulings()
                        .anchor(block.name(), view.snapshot().position())
                        .isPresent()) {
            waits.put(block, obstacle);
        }
        return Optional.empty();
    }

    private void defer(Step step, Planner.Expansion expansion, Choice choice, Hearing hearing) {
        boolean follows = plan.upstream(step).stream().anyMatch(before -> choice.steps.contains(before.name()));
        if (follows || !expansion.stale().isEmpty()) {
            choice.steps.add(step.name());
        }
        if (choice.course == Hearing.Course.DEFER) {
            String reason = hearing.decision().orElseThrow().sentence();
            expansion.stale().forEach(job -> expansion.stopped().add(job.report(deferring, reason, null)));
            if (follows && expansion.stale().isEmpty()) {
                expansion
                        .stopped()
                        .add(new JobReport(new JobId(step.name(), Map.of()), deferring, reason, step.outputs(), null));
            }
        }
        expansion.stale().clear();
    }

    /** Why a job needs work and, if the decider was asked, why it was not deferred. */
    String reason(Job job, @Nullable JobRecord record) {
        return propagation.reason(job, record)
                + plan.blockOf(job.step())
                        .flatMap(block -> hearings.getOrDefault(block, Optional.empty()))
                        .flatMap(Hearing::decision)
                        .map(decision -> ". Not deferred: " + decision.reason())
                        .orElse("");
    }

    /** The rulings to record, once every step has settled. */
    List<Hearing.Conclusion> conclude() {
        List<Hearing.Conclusion> conclusions = new ArrayList<>();
        for (Block block : plan.blocks()) {
            Hearing hearing = hearings.getOrDefault(block, Optional.empty()).orElse(null);
            Choice choice = choices.getOrDefault(block, new Choice(Hearing.Course.RUN, List.of()));
            if (hearing != null && workflowsAreNew()) {
                hearing.check();
            }
            if (hearing != null && choice.course == Hearing.Course.DEFER) {
                conclusions.add(hearing.deferral(choice.steps));
            } else if (hearing != null && choice.course == Hearing.Course.RUN) {
                hearing.conclude(planner.obstacleBefore(block.outputs()).isEmpty())
                        .ifPresent(conclusions::add);
            }
        }
        return conclusions;
    }

    /** A mistake in a factor should be heard of when it is typed, and not at the next update. */
    private boolean workflowsAreNew() {
        Snapshot snapshot = view.snapshot();
        return snapshot.workflowFiles().stream()
                .anyMatch(file ->
                        propagation.server().targets().version(file.id()).commit() == snapshot.position());
    }
}
