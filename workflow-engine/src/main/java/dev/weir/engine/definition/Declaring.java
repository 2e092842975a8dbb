package dev.weir.engine.definition;

import dev.weir.objects.Name;
import dev.weir.objects.propagation.Declarations;
import dev.weir.objects.propagation.NamePattern;
import dev.weir.objects.propagation.Request;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Tells clients what a plan says about files. */
public final class Declaring {
    private Declaring() {}

    /** The steps that make or read some names, or anything that those are made from. */
    public static Declarations around(Plan plan, Set<Name> names) {
        Set<Name> upstream = new HashSet<>(names);
        Set<Step> steps = new LinkedHashSet<>(
                names.contains(Name.ROOT) ? List.of() : Selection.of(plan, Request.neededFor(List.copyOf(names))));
        steps.forEach(step -> step.sources().forEach(source -> upstream.add(source.base())));
        if (upstream.contains(Name.ROOT)) {
            return of(
                    plan,
                    plan.workflows().stream()
                            .flatMap(workflow -> workflow.steps().stream())
                            .toList(),
                    Set.of(Name.ROOT));
        }
        for (Name name : upstream) {
            NamePattern place = NamePattern.literal(name, false);
            plan.makers().overlapping(place).forEach(maker -> steps.add(maker.getValue()));
            plan.readers().overlapping(place).forEach(reader -> steps.add(reader.getValue()));
        }
        return of(plan, steps, upstream);
    }

    private static Declarations of(Plan plan, Collection<Step> steps, Set<Name> upstream) {
        List<Declarations.Source> sources = new ArrayList<>();
        List<Declarations.Step> declaredSteps = new ArrayList<>();
        for (Step step : steps) {
            Declarations.Step declared = new Declarations.Step(
                    step.name(),
                    step.place(),
                    step.command(),
                    step.variables().parameters(),
                    step.outputs(),
                    step.variables().secrets());
            declaredSteps.add(declared);
            for (NamePattern source : step.sources()) {
                sources.add(new Declarations.Source(
                        source, declared, !plan.makers().overlapping(source).isEmpty()));
            }
        }
        return new Declarations(sources, declaredSteps, metricsOf(plan), upstream);
    }

    private static List<Declarations.Metric> metricsOf(Plan plan) {
        List<Declarations.Metric> metrics = new ArrayList<>();
        for (Block block : plan.blocks()) {
            String step = block.steps().iterator().next().name();
            block.metrics().forEach(metric -> metrics.add(new Declarations.Metric(metric.name(), metric.file(), step)));
        }
        return metrics;
    }
}
