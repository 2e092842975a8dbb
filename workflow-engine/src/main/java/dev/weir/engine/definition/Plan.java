package dev.weir.engine.definition;

import static java.util.Objects.requireNonNull;

import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.Declarations;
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
import java.util.StringJoiner;

/** The steps of all of a project's workflows, joined by what they read and make, in an order that can run. */
public final class Plan {
    private final List<Workflow> workflows;
    private final Map<String, Step> steps = new LinkedHashMap<>();
    private final PatternMap<Step> makers = new PatternMap<>();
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
                for (Map.Entry<NamePattern, Step> maker : makers.overlapping(source)) {
                    upstream(step).add(maker.getValue());
                    downstream(maker.getValue()).add(step);
                }
            }
        }
        sort();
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

    private void sort() {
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
        if (order.size() < steps.size()) {
            throw cycle();
        }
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

    /** The steps whose outputs this one reads. */
    public Set<Step> upstream(Step step) {
        return requireNonNull(upstream.get(step));
    }

    /** The steps that read this one's outputs. */
    public Set<Step> downstream(Step step) {
        return requireNonNull(downstream.get(step));
    }

    public Declarations declarations() {
        Declarations declarations = new Declarations(new ArrayList<>(), new PatternMap<>(), new ArrayList<>());
        for (Step step : steps.values()) {
            Declarations.Step declared = new Declarations.Step(
                    step.name(), step.place(), step.command(), step.variables().parameters(), step.outputs());
            declarations.steps().add(declared);
            step.outputs().forEach(output -> declarations.outputs().put(output, declared));
            for (NamePattern source : step.sources()) {
                boolean made = !makers.overlapping(source).isEmpty();
                declarations.sources().add(new Declarations.Source(source, declared, made));
            }
        }
        return declarations;
    }
}
