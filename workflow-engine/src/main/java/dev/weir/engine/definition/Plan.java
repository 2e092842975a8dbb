package dev.weir.engine.definition;

import static java.util.Objects.requireNonNull;

import dev.weir.objects.Kind;
import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.NamePattern;
import dev.weir.objects.propagation.PatternMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/** The steps of all of a project's workflows, joined by what they read and make, in an order that can run. */
public final class Plan {
    private final List<Workflow> workflows;
    private final Map<String, Step> steps = new LinkedHashMap<>();
    private final PatternMap<Step> makers = new PatternMap<>();
    private final PatternMap<Step> readers = new PatternMap<>();
    private final List<Block> blocks = new ArrayList<>();
    private final Map<Step, Block> blockByStep = new HashMap<>();
    private final Map<Step, Set<Step>> upstream = new HashMap<>();
    private final Map<Step, Set<Step>> downstream = new HashMap<>();
    private final List<Step> order = new ArrayList<>();

    /**
     * Joins workflows.
     *
     * @throws WeirException for a cycle, or for two steps with one output
     */
    public Plan(List<Workflow> workflows) {
        this.workflows = workflows;
        Map<String, Workflow> byName = new HashMap<>();
        for (Workflow workflow : workflows) {
            Workflow namesake = byName.put(workflow.name(), workflow);
            if (namesake != null) {
                throw WeirException.invalid(workflow.file() + ": the workflow in " + namesake.file() + " is called "
                        + workflow.name() + " too; give one another name");
            }
            workflow.steps().forEach(this::add);
        }
        for (Step step : steps.values()) {
            for (NamePattern source : step.sources()) {
                readers.put(source, step);
                makers.overlapping(source).forEach(maker -> link(maker.getValue(), step));
            }
        }
        if (!sort()) {
            throw cycle();
        }
        workflows.forEach(workflow -> workflow.blocks().forEach(this::add));
    }

    private void link(Step before, Step after) {
        upstream(after).add(before);
        downstream(before).add(after);
    }

    /** A block is judged on all its inputs at once, so each of its steps waits for all that any of them reads. */
    private void add(Block block) {
        blocks.add(block);
        Set<Step> before = new LinkedHashSet<>();
        block.steps().forEach(step -> before.addAll(upstream(step)));
        before.removeAll(block.steps());
        for (Step step : block.steps()) {
            if (blockByStep.put(step, block) != null) {
                throw WeirException.invalid(block.place() + ": step " + step + " is in two entries of decide");
            }
            before.forEach(other -> link(other, step));
        }
        if (!sort()) {
            order.forEach(before::remove);
            throw WeirException.invalid(block.place() + ": these steps are deferred or rerun as one, but " + before
                    + " must run between them; add those too");
        }
    }

    private void add(Step step) {
        steps.put(step.name(), step);
        upstream.put(step, new LinkedHashSet<>());
        downstream.put(step, new LinkedHashSet<>());
        for (NamePattern output : step.outputs()) {
            for (Map.Entry<NamePattern, Step> other : makers.overlapping(output)) {
                if (alwaysCollide(output, other.getKey())) {
                    throw step.error("step " + step + " makes " + output + ", and step " + other.getValue() + " ("
                            + other.getValue().place() + ") makes " + other.getKey() + "; each file needs one maker");
                }
            }
            makers.put(output, step);
        }
    }

    /** Patterns that only may collide, such as {@code plots/{s}.png} and {@code plots/all.png}, are checked by job. */
    private static boolean alwaysCollide(NamePattern a, NamePattern b) {
        return a.shape().equals(b.shape())
                || (a.isLiteral() && b.base().isWithin(a.base()))
                || (b.isLiteral() && a.base().isWithin(b.base()));
    }

    /** Says whether there is an order. */
    private boolean sort() {
        order.clear();
        Map<Step, Integer> waiting = new HashMap<>();
        for (Step step : steps.values()) {
            waiting.put(step, upstream(step).size());
            if (upstream(step).isEmpty()) {
                order.add(step);
            }
        }
        for (int i = 0; i < order.size(); i++) {
            for (Step next : downstream(order.get(i))) {
                if (waiting.merge(next, -1, Integer::sum) == 0) {
                    order.add(next);
                }
            }
        }
        return order.size() == steps.size();
    }

    /** Every step that could not be ordered waits on another such, so walking upstream must come round. */
    private WeirException cycle() {
        Set<Step> stuck = new LinkedHashSet<>(steps.values());
        order.forEach(stuck::remove);
        List<Step> path = new ArrayList<>();
        Step step = stuck.iterator().next();
        for (;
                !path.contains(step);
                step = upstream(step).stream()
                        .filter(stuck::contains)
                        .findFirst()
                        .orElseThrow()) {
            path.add(step);
        }
        StringJoiner links = new StringJoiner("; ");
        for (int i = path.indexOf(step); i < path.size(); i++) {
            Step maker = i + 1 < path.size() ? path.get(i + 1) : step;
            NamePattern read = path.get(i).sources().stream()
                    .filter(source -> maker.outputs().stream().anyMatch(source::overlaps))
                    .findFirst()
                    .orElseThrow();
            links.add(path.get(i) + " reads " + read + ", which " + maker + " writes to");
        }
        return step.error("the steps form a cycle: " + links);
    }

    public List<Workflow> workflows() {
        return workflows;
    }

    /** All steps, each after those that it depends on. */
    public List<Step> steps() {
        return order;
    }

    public Optional<Step> step(String name) {
        return Optional.ofNullable(steps.get(name));
    }

    /** The steps by their outputs. */
    public PatternMap<Step> makers() {
        return makers;
    }

    /** The steps by their inputs and code. */
    public PatternMap<Step> readers() {
        return readers;
    }

    public List<Block> blocks() {
        return blocks;
    }

    public Optional<Block> blockOf(Step step) {
        return Optional.ofNullable(blockByStep.get(step));
    }

    /** The other blocks whose steps are built on this one's outputs. */
    public List<Block> builtOn(Block block) {
        List<NamePattern> fed =
                outputsFrom(block.steps().stream().map(Step::name).toList());
        return blocks.stream()
                .filter(other -> other != block && !Collections.disjoint(other.outputs(), fed))
                .toList();
    }

    /** Whether an update of this kind may be held. What someone puts over a step's output is their explicit word. */
    public boolean screens(Name name, Kind kind) {
        return readers.covering(name).isPresent()
                && (kind == Kind.DERIVED || makers.covering(name).isEmpty())
                && workflows.stream()
                        .flatMap(workflow -> workflow.unscreened().stream())
                        .noneMatch(exempt -> exempt.covers(name));
    }

    /** The outputs of some steps, and of every step that is built on them. */
    public List<NamePattern> outputsFrom(List<String> stepNames) {
        List<NamePattern> outputs = new ArrayList<>();
        for (Step step : order) {
            if (stepNames.contains(step.name())
                    || step.sources().stream()
                            .anyMatch(source -> outputs.stream().anyMatch(source::overlaps))) {
                outputs.addAll(step.outputs());
            }
        }
        return outputs;
    }

    /** The steps that this one waits for. */
    public Set<Step> upstream(Step step) {
        return requireNonNull(upstream.get(step));
    }

    /** The steps that wait for this one. */
    public Set<Step> downstream(Step step) {
        return requireNonNull(downstream.get(step));
    }
}
