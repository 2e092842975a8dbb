package dev.weir.engine;

import dev.weir.engine.definition.Block;
import dev.weir.engine.definition.Step;
import dev.weir.engine.evidence.Contents;
import dev.weir.engine.evidence.Measurement;
import dev.weir.objects.Anchor;
import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.Entry;
import dev.weir.objects.Fingerprint;
import dev.weir.objects.FolderPin;
import dev.weir.objects.Hold;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.NamePattern;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** A block's code, inputs and outputs, as a wave sees them at the moment of asking. */
record BlockView(Block block, View view, Planner planner) {
    /** Covers all that makes the metrics another function of the inputs. */
    Digest basis() {
        Fingerprint basis = new Fingerprint();
        for (Step step :
                block.steps().stream().sorted(Comparator.comparing(Step::name)).toList()) {
            basis.add(step.name())
                    .add(planner.process(step).content().digest())
                    .add(step.inputs().toString())
                    .add(step.outputs().toString());
        }
        block.metrics()
                .forEach(metric ->
                        basis.add(metric.name()).add(metric.file().toString()).add(metric.path()));
        return basis.add(block.factors().keys().entrySet().stream()
                        .filter(key -> !key.getValue().isEmpty())
                        .toList()
                        .toString())
                .digest();
    }

    Anchor inputs() {
        NavigableMap<Name, Content> files = contents(under(
                block.steps().stream().flatMap(step -> step.inputs().stream()).toList()));
        outputs().forEach(output -> files.remove(output.name()));
        return new Anchor(files, block.parameters());
    }

    List<Artifact> outputs() {
        return under(block.outputs());
    }

    Digest outputsDigest() {
        return FolderPin.digestOf(contents(outputs()));
    }

    /** Whether the outputs are what the steps made, with none put by hand, held or rejected. */
    boolean outputsAreResults(List<Hold> holds) {
        for (Artifact output : outputs()) {
            Entry entry = output.entry().orElse(null);
            if (!output.isDerived()
                    || (entry != null && holds.stream().anyMatch(hold -> isLater(hold.entry(), entry)))) {
                return false;
            }
        }
        return true;
    }

    private static boolean isLater(Entry one, Entry other) {
        return one.id().object().equals(other.id().object()) && one.version() > other.version();
    }

    Measurement measure(Contents contents) {
        return Measurement.of(block, name -> view.file(name).map(file -> contents.source(name, file.content())));
    }

    List<NamePattern> sources() {
        return block.steps().stream().flatMap(step -> step.sources().stream()).toList();
    }

    private List<Artifact> under(List<NamePattern> patterns) {
        return patterns.stream()
                .flatMap(pattern -> view.within(pattern.base()).stream().filter(file -> pattern.covers(file.name())))
                .toList();
    }

    private static NavigableMap<Name, Content> contents(List<Artifact> files) {
        NavigableMap<Name, Content> contents = new TreeMap<>();
        files.forEach(file -> contents.put(file.name(), file.content()));
        return contents;
    }
}
