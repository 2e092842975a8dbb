package dev.weir.reports.rows;

import dev.weir.client.Description;
import dev.weir.client.Revision;
import dev.weir.client.Weir;
import dev.weir.objects.Entry;
import dev.weir.objects.Kind;
import dev.weir.objects.Lineage;
import dev.weir.objects.Run;
import dev.weir.objects.VersionId;
import dev.weir.reports.Lookup;
import dev.weir.reports.Pins;
import dev.weir.reports.diff.Sources;
import dev.weir.rows.trace.Step;
import dev.weir.rows.trace.VersionGraph;
import dev.weir.tables.Source;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A store's versions and runs as of one commit. Versions go by their present names, so that each is one value. */
final class StoredGraph implements VersionGraph<Entry> {
    /** A run's files, worked out once: a trace may pass one run for each of its thousands of inputs or outputs. */
    private final class Passage {
        private final Run run;
        private final Map<VersionId, Entry> inputs = new HashMap<>();
        private final Map<VersionId, Entry> outputs = new LinkedHashMap<>();
        private final Map<String, Entry> inputsByName = new HashMap<>();
        private final Map<Entry, Step<Entry>> steps = new HashMap<>();

        Passage(Run run) {
            this.run = run;
            Pins.files(weir, run.inputs()).forEach(input -> {
                inputs.putIfAbsent(input.id(), input);
                inputsByName.put(input.name().toString(), node(input));
            });
            Pins.files(weir, run.outputs()).forEach(output -> outputs.putIfAbsent(output.id(), output));
        }

        /** {@code output} has the name that the run gave it. */
        Step<Entry> step(Entry output) {
            return steps.computeIfAbsent(
                    output,
                    _ -> new Step<>(
                            run.job().toString(),
                            inputsByName,
                            node(output),
                            methods.of(run, output.name(), inputsByName)));
        }
    }

    private final Weir weir;
    private final Revision revision;
    private final Lookup lookup;
    private final Methods methods;
    private final UnaryOperator<Entry> presentNames;
    private final Map<Entry, Optional<Step<Entry>>> makers = new HashMap<>();
    private final Map<Entry, List<Step<Entry>>> users = new HashMap<>();
    private final Map<UUID, Passage> passages = new HashMap<>();

    StoredGraph(Weir weir, Revision revision, Methods methods) {
        this.weir = weir;
        this.revision = revision;
        this.lookup = new Lookup(revision);
        this.methods = methods;
        this.presentNames = weir.presentNames();
    }

    Entry node(Entry version) {
        return presentNames.apply(version);
    }

    @Override
    public Source file(Entry version) {
        return Sources.of(weir, version);
    }

    @Override
    public Optional<Step<Entry>> madeBy(Entry version) {
        return version.kind() != Kind.DERIVED
                ? Optional.empty()
                : makers.computeIfAbsent(
                        version,
                        _ -> lastToMake(version)
                                .flatMap(run -> outputIn(run, version).map(passage(run)::step)));
    }

    /**
     * A rerun that gives the same bytes makes no version, but it is the run that saw the newer inputs. Without it, a row
     * that was added and then filtered out would seem never to have been there.
     */
    private Optional<Run> lastToMake(Entry version) {
        Description described = weir.describe(version);
        Run first = described.run();
        Run latest = described.laterRun();
        if (first == null || latest == null) {
            return Optional.ofNullable(first);
        }
        if (latest.commit() <= revision.commit() && outputIn(latest, version).isPresent()) {
            return Optional.of(latest);
        }
        List<Entry> inputs = first.inputs().stream()
                .flatMap(pin -> revision.within(pin.name()).stream())
                .toList();
        return Stream.concat(Stream.of(first), readersOf(inputs))
                .filter(run ->
                        run.job().equals(first.job()) && outputIn(run, version).isPresent())
                .max(Comparator.comparingLong(Run::commit));
    }

    /** Each job's last use of it. Of a current version, only the uses whose results are current too. */
    @Override
    public List<Step<Entry>> usedBy(Entry version) {
        return users.computeIfAbsent(version, _ -> {
            Map<String, Run> last = new TreeMap<>();
            boolean current = false;
            for (Run run : readersOf(List.of(version)).toList()) {
                Entry read = passage(run).inputs.get(version.id());
                if (read != null) {
                    current = current || isCurrent(read);
                    last.merge(run.job().toString(), run, BinaryOperator.maxBy(Comparator.comparingLong(Run::commit)));
                }
            }
            Predicate<Entry> followed = current ? this::isCurrent : _ -> true;
            return last.values().stream()
                    .map(this::passage)
                    .flatMap(passage ->
                            passage.outputs.values().stream().filter(followed).map(passage::step))
                    .toList();
        });
    }

    private boolean isCurrent(Entry version) {
        return lookup.isCurrent(version) || lookup.isCurrent(node(version));
    }

    private Stream<Run> readersOf(List<Entry> versions) {
        return weir.lineage(versions, Lineage.Direction.DOWN, 1).nodes().stream()
                .flatMap(node -> node instanceof Lineage.RunNode ran ? Stream.of(ran.run()) : Stream.empty())
                .filter(run -> run.commit() <= revision.commit());
    }

    private Optional<Entry> outputIn(Run run, Entry version) {
        return Optional.ofNullable(passage(run).outputs.get(version.id()));
    }

    private Passage passage(Run run) {
        return passages.computeIfAbsent(run.id(), _ -> new Passage(run));
    }
}
