package dev.weir.engine;

import dev.weir.engine.definition.Plan;
import dev.weir.engine.definition.Step;
import dev.weir.engine.definition.Workflow;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.Fingerprint;
import dev.weir.objects.FolderPin;
import dev.weir.objects.Manifest;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.NamePattern;
import java.util.Collections;
import java.util.HashSet;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Gives a workflow a new version when a step, a process, a parameter or an input has changed. */
final class WorkflowVersions {
    private WorkflowVersions() {}

    /** Adds to the ledger a version of each workflow that the wave touched and that is no longer as it was. */
    static void update(Plan plan, Set<Step> touched, View view, Ledger ledger) {
        for (Workflow workflow : plan.workflows()) {
            if (Collections.disjoint(touched, workflow.steps())) {
                continue;
            }
            Name name = Name.ofWorkflow(workflow.name());
            Manifest manifest = manifest(workflow, plan, view, ledger);
            Optional<Entry> last = view.snapshot().find(name);
            if (last.isEmpty() || !last.get().content().equals(manifest.content())) {
                ledger.define(
                        name, manifest, view.snapshot().find(workflow.file()).orElseThrow());
            }
        }
    }

    /** Steps and inputs appear as digests, so a version costs the same however many there are. */
    private static Manifest manifest(Workflow workflow, Plan plan, View view, Ledger ledger) {
        Manifest manifest = new Manifest().add("file", workflow.file().toString());
        workflow.parameters().forEach((name, value) -> manifest.add("param " + name, value));
        Fingerprint steps = new Fingerprint();
        NavigableMap<Name, Content> inputs = new TreeMap<>();
        Set<Step> own = new HashSet<>(workflow.steps());
        for (Step step : workflow.steps()) {
            steps.add(step.name())
                    .add(step.sources().toString())
                    .add(step.outputs().toString())
                    .add(step.variables().parameters());
            ledger.process(step).ifPresent(process -> steps.add(process.digest()));
            for (NamePattern source : step.sources()) {
                for (Artifact file : view.within(source.base())) {
                    boolean madeHere = file.isDerived()
                            && plan.makers()
                                    .covering(file.name())
                                    .filter(own::contains)
                                    .isPresent();
                    if (!madeHere && source.covers(file.name())) {
                        inputs.put(file.name(), file.content());
                    }
                }
            }
        }
        return manifest.add("steps", workflow.steps().size() + ", with digest " + steps.digest())
                .add("inputs", inputs.size() + ", with digest " + FolderPin.digestOf(inputs));
    }
}
