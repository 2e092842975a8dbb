package dev.weir.interchange;

import static dev.weir.interchange.CrateGraph.link;
import static java.util.Objects.requireNonNull;

import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.VersionId;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Adds what the Workflow Run Crate profile asks for: the workflow, and one action that leads from its sources to its
 * results. That action sums up the steps' runs, which may be from many waves.
 */
final class WorkflowRun {
    static final String COMPLETED = "http://schema.org/CompletedActionStatus";

    private final Provenance provenance;
    private final CrateLayout layout;
    private final CrateGraph graph;
    private final List<Derivation> runs;

    WorkflowRun(Provenance provenance, CrateLayout layout, CrateGraph graph) {
        this.provenance = provenance;
        this.layout = layout;
        this.graph = graph;
        this.runs = provenance.derivations().stream()
                .filter(run -> run.workflowFile() != null)
                .toList();
    }

    /** Gives a link to the action. */
    Sparse describe(Entry main) {
        Map<Entry, Set<String>> steps = new LinkedHashMap<>();
        runs.forEach(run -> steps.computeIfAbsent(requireNonNull(run.workflowFile()), _ -> new LinkedHashSet<>())
                .add(layout.id(run.process())));
        steps.forEach(this::workflow);
        Map<VersionId, Entry> sources = new LinkedHashMap<>();
        Map<VersionId, Entry> results = new LinkedHashMap<>();
        runs.forEach(run -> run.inputs().forEach(input -> sources.put(input.id(), input)));
        runs.forEach(run -> run.outputs().forEach(output -> results.put(output.id(), output)));
        sources.keySet().removeAll(results.keySet());

        Set<String> inputs = new LinkedHashSet<>();
        Set<String> objects = new LinkedHashSet<>();
        for (Entry source : sources.values()) {
            objects.add(layout.id(source));
            inputs.add(slot("#input/", source));
        }
        for (Derivation run : runs) {
            run.parameters().forEach((name, value) -> {
                String id = graph.value("parameter", name, value);
                objects.add(id);
                inputs.add(slot("#param/", name, "Text", id));
            });
        }
        Set<String> outputs = new LinkedHashSet<>();
        results.values().forEach(result -> outputs.add(slot("#output/", result)));
        graph.existing(layout.id(main)).with("input", links(inputs)).with("output", links(outputs));

        Derivation last = Collections.max(runs, Comparator.comparing(Derivation::ended));
        String id = "#workflow-run";
        graph.entity(id, "CreateAction")
                .with("name", "Run of " + main.name())
                .with("description", "The steps that led to " + provenance.subject() + ", each with its own action.")
                .with("instrument", link(layout.id(main)))
                .with("object", links(objects))
                .with("result", links(results.values().stream().map(layout::id).toList()))
                .with("agent", graph.person(last.author()))
                .with("startTime", runs.getFirst().started())
                .with("endTime", last.ended())
                .with("actionStatus", COMPLETED);
        return link(id);
    }

    private void workflow(Entry file, Set<String> steps) {
        graph.entity(layout.id(file), "File", "SoftwareSourceCode", "ComputationalWorkflow")
                .with("programmingLanguage", graph.named("#weir", "ComputerLanguage", "Weir"))
                .with("hasPart", links(steps));
    }

    private String slot(String prefix, Entry version) {
        String type = version.content().mode() == Content.Mode.EMPTY_FOLDER ? "Dataset" : "File";
        return slot(prefix, version.name().toString(), type, layout.id(version));
    }

    /** Adds a formal parameter of the workflow, and names the entity that filled it. */
    private String slot(String prefix, String name, String type, String filledBy) {
        String id = prefix + Iris.encode(name);
        graph.entity(id, "FormalParameter").with("name", name).with("additionalType", type);
        graph.existing(filledBy).with("exampleOfWork", link(id));
        return id;
    }

    private static List<Sparse> links(Collection<String> ids) {
        return ids.stream().map(CrateGraph::link).toList();
    }
}
