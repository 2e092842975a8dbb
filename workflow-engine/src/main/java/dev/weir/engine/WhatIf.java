package dev.weir.engine;

import dev.weir.content.ContentReader;
import dev.weir.engine.definition.Plan;
import dev.weir.engine.definition.Selection;
import dev.weir.engine.definition.Step;
import dev.weir.engine.execution.Site;
import dev.weir.metadata.MetadataServer;
import dev.weir.metadata.Snapshot;
import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.JobReport;
import dev.weir.objects.propagation.Parcel;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Proposal;
import dev.weir.objects.propagation.Rehearsal;
import dev.weir.objects.propagation.Request;
import dev.weir.objects.propagation.Supposition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Replays the steps that a supposition reaches, without it and with it. The first replay runs nothing unless results
 * are stale or deferred, and then keeps what is merely out of date from being put down to the supposition.
 */
public final class WhatIf {
    private final Engine engine;
    private final MetadataServer server;
    private final Site site;
    private final Supposition supposed;
    private final Snapshot snapshot;
    private final Plan actual;
    private final Plan plan;
    private final List<Step> steps;

    WhatIf(Engine engine, MetadataServer server, Site site, Supposition supposed) {
        this.engine = engine;
        this.server = server;
        this.site = site;
        this.supposed = supposed;
        this.snapshot = server.at(supposed.commit());
        this.actual = engine.plans().of(snapshot, Proposal.NONE);
        this.plan = engine.plans().of(snapshot, Proposal.ofWorkflows(workflows(), Set.of()));
        this.steps = select();
    }

    /** The steps that it may run. */
    public List<Step> steps() {
        return steps;
    }

    private Map<Name, String> workflows() {
        Map<Name, String> texts = new HashMap<>();
        try (Stage stage = new Stage(server, site)) {
            supposed.files().forEach((name, content) -> {
                if (name.isWorkflowFile()) {
                    stage.unpack(Map.of(name, content), supposed.parcel());
                    texts.put(name, ContentReader.text(stage.upload(), content, name.toString()));
                }
            });
        }
        return texts;
    }

    private List<Step> select() {
        List<Name> changed = new ArrayList<>(supposed.files().keySet());
        for (Name file : changed) {
            if (!file.isWorkflowFile() && plan.readers().covering(file).isEmpty()) {
                throw WeirException.invalid("no step reads " + file + ", so no result depends on it");
            }
        }
        Set<String> varied = new HashSet<>();
        for (String parameter : supposed.parameters().keySet()) {
            for (Step step : takersOf(parameter)) {
                varied.add(step.name());
                step.outputs().forEach(output -> changed.add(output.base()));
            }
        }
        List<Step> reached =
                new ArrayList<>(Selection.of(plan, Request.dependingOn(changed).forcing(varied)));
        for (Name result : supposed.results()) {
            if (Selection.of(plan, Request.neededFor(List.of(result))).isEmpty()) {
                throw WeirException.invalid("no step makes " + result);
            }
        }
        if (!supposed.results().isEmpty()) {
            reached.retainAll(Selection.of(plan, Request.neededFor(supposed.results())));
        }
        return reached;
    }

    private List<Step> takersOf(String parameter) {
        List<Step> takers = plan.steps().stream()
                .filter(step -> step.variables().parameters().containsKey(parameter))
                .toList();
        if (takers.isEmpty()) {
            Set<String> known = new TreeSet<>();
            plan.steps()
                    .forEach(step -> known.addAll(step.variables().parameters().keySet()));
            throw WeirException.invalid("no step has a parameter " + parameter + "; the parameters are " + known);
        }
        return takers;
    }

    public Rehearsal run(Progress progress) {
        try (Stage stage = new Stage(server, site)) {
            stage.unpack(supposed.files(), supposed.parcel());
            Propagation propagation = engine.begin(
                    Request.everything().inParallel(supposed.parallelism()),
                    stage.upload(),
                    stage.executor(),
                    Proposal.NONE);
            Map<Digest, Map<Name, Content>> made = new HashMap<>();
            Supposition nothing = new Supposition(supposed.commit(), Map.of(), Parcel.EMPTY, Map.of(), List.of(), 0);
            List<Step> actualSteps = actualSteps();
            DryWave without = new DryWave(propagation, actual, nothing, made, progress).run(actualSteps);
            DryWave with = new DryWave(propagation, plan, supposed, made, progress).run(steps);
            Map<Name, Content> before = outputs(without, actualSteps);
            List<Rehearsal.Result> results = pair(before, with);
            return new Rehearsal(with.jobs(), results, stage.pack(results), notices(without, before));
        }
    }

    /** Another workflow may drop steps, and their outputs are among what would differ. */
    private List<Step> actualSteps() {
        if (supposed.files().keySet().stream().noneMatch(Name::isWorkflowFile)) {
            Set<String> names = steps.stream().map(Step::name).collect(Collectors.toSet());
            return actual.steps().stream()
                    .filter(step -> names.contains(step.name()))
                    .toList();
        }
        return Selection.of(
                actual, supposed.results().isEmpty() ? Request.everything() : Request.neededFor(supposed.results()));
    }

    private Map<Name, Content> outputs(DryWave wave, List<Step> makers) {
        Map<Name, Content> files = new LinkedHashMap<>();
        for (Step step : makers) {
            wave.outputsOf(step).forEach((name, content) -> {
                if (isWanted(step, name)) {
                    files.put(name, content);
                }
            });
        }
        return files;
    }

    private boolean isWanted(Step step, Name output) {
        return !supposed.files().containsKey(output)
                && (supposed.results().isEmpty()
                        || supposed.results().stream()
                                .anyMatch(result -> output.isWithin(result)
                                        || result.toString().equals(step.name())));
    }

    private List<Rehearsal.Result> pair(Map<Name, Content> before, DryWave with) {
        Map<Name, Content> after = outputs(with, steps);
        return Stream.concat(after.keySet().stream(), before.keySet().stream())
                .distinct()
                .filter(name -> !with.isBlocked(name))
                .map(name -> new Rehearsal.Result(name, before.get(name), after.get(name)))
                .toList();
    }

    private List<String> notices(DryWave without, Map<Name, Content> before) {
        List<String> notices = new ArrayList<>();
        without.jobs().stream()
                .filter(job -> job.action() == JobReport.Action.FAILED)
                .forEach(job -> notices.add("Step " + job.job()
                        + " fails without the changes, so its last good results stand in: " + job.reason()));
        before.entrySet().stream()
                .filter(file ->
                        !snapshot.find(file.getKey()).map(Entry::content).equals(Optional.of(file.getValue())))
                .findFirst()
                .ifPresent(file -> notices.add("The stored " + file.getKey()
                        + " is not up to date. The comparison is with what an exact sync would give."));
        return notices;
    }
}
