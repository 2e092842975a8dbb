package dev.weir.interchange;

import static java.util.Objects.requireNonNull;

import dev.weir.client.Description;
import dev.weir.client.Revision;
import dev.weir.client.Weir;
import dev.weir.content.ContentReader;
import dev.weir.objects.Commit;
import dev.weir.objects.Entry;
import dev.weir.objects.Kind;
import dev.weir.objects.Lineage;
import dev.weir.objects.Name;
import dev.weir.objects.Procedure;
import dev.weir.objects.Run;
import dev.weir.objects.Value;
import dev.weir.objects.VersionId;
import dev.weir.objects.propagation.Proposal;
import dev.weir.reports.Caveats;
import dev.weir.reports.Lookup;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a lineage from a store. All of it is read before any is redacted, since one part can tell another's secret. */
final class Gathering {
    private final Weir weir;
    private final Revision revision;
    private final Revision.Resolved resolved;
    private final Caveats caveats;
    private final Lineage lineage;
    private final Map<String, Entry> entries = new HashMap<>();
    private final Map<String, List<Entry>> before = new HashMap<>();
    private final Map<String, List<Entry>> after = new HashMap<>();
    private final Map<VersionId, Description> descriptions = new HashMap<>();
    private final Map<VersionId, Procedure> procedures = new HashMap<>();
    private final Map<Long, List<Entry>> workflowFiles = new HashMap<>();
    private final List<Run> runs = new ArrayList<>();

    Gathering(Weir weir, Revision revision, Revision.Resolved resolved) {
        this.weir = weir;
        this.revision = revision;
        this.resolved = resolved;
        this.caveats = new Caveats(revision);
        this.lineage = weir.lineage(resolved.entries(), Lineage.Direction.UP, Integer.MAX_VALUE);
        weir.describeAll(lineage.versions())
                .forEach(described -> descriptions.put(described.version().id(), described));
        for (Lineage.Node node : lineage.nodes()) {
            if (node instanceof Lineage.RunNode ran) {
                runs.add(ran.run());
            } else if (node instanceof Lineage.VersionNode version) {
                Entry entry = version.entry();
                entries.put(node.id(), entry);
                if (entry.kind() == Kind.PROCESS) {
                    procedures.put(entry.id(), Procedure.parse(text(weir, entry)));
                }
            }
        }
        for (Lineage.Edge edge : lineage.edges()) {
            link(before, edge.to(), edge.from());
            link(after, edge.from(), edge.to());
        }
    }

    private void link(Map<String, List<Entry>> links, String node, String other) {
        Entry version = entries.get(other);
        if (version != null) {
            links.computeIfAbsent(node, _ -> new ArrayList<>()).add(version);
        }
    }

    static String text(Weir weir, Entry version) {
        return ContentReader.text(weir.pieces(), version.content(), version.toString());
    }

    private Description describe(Entry version) {
        return descriptions.computeIfAbsent(version.id(), _ -> weir.describe(version));
    }

    Provenance redacted(Privacy privacy) {
        Redaction redaction = redaction(privacy);
        List<Derivation> derivations = runs.stream()
                .map(run -> derivation(run, redaction))
                .sorted(Comparator.comparing(Derivation::started))
                .toList();
        Map<VersionId, Procedure> cleaned = new HashMap<>(procedures);
        cleaned.replaceAll((_, procedure) -> redacted(procedure, redaction));
        return new Provenance(
                subject(),
                lineage.origins(),
                lineage.versions().stream().map(entry -> item(entry, redaction)).toList(),
                derivations.stream()
                        .flatMap(run -> Stream.ofNullable(run.workflowFile()))
                        .distinct()
                        .map(entry -> item(entry, redaction))
                        .toList(),
                derivations,
                cleaned,
                gone(),
                redaction);
    }

    private String subject() {
        if (!resolved.isFolder()) {
            return resolved.entries().getFirst().toString();
        }
        return (resolved.name().isRoot() ? "The project" : resolved.name() + "/") + " as of commit "
                + revision.commit();
    }

    /** The names in the lineage that the project no longer had, as of the revision or of an older version that was asked for. */
    private Set<Name> gone() {
        boolean current =
                resolved.isFolder() || revision.within(resolved.name()).equals(resolved.entries());
        Revision then = current
                ? revision
                : weir.at(String.valueOf(
                        describe(resolved.entries().getFirst()).commit().number()));
        Lookup lookup = new Lookup(then);
        return entries.values().stream()
                .map(Entry::name)
                .filter(name -> lookup.find(name).isEmpty())
                .collect(Collectors.toSet());
    }

    private Redaction redaction(Privacy privacy) {
        Set<String> declared = new HashSet<>();
        Set<String> found = new HashSet<>();
        BiConsumer<String, Object> note = (name, value) -> {
            if (Redaction.namesASecret(name)) {
                found.add(value.toString());
            }
        };
        weir.declarations(Proposal.NONE).steps().forEach(step -> declared.addAll(step.secrets()));
        for (Procedure procedure : procedures.values()) {
            declared.addAll(procedure.secrets());
            procedure.variables().forEach(note);
        }
        runs.forEach(run -> run.parameters().forEach(note));
        descriptions.values().forEach(version -> version.attributes().values().forEach(note));
        return privacy.redaction(declared, found);
    }

    private Item item(Entry entry, Redaction redaction) {
        Description description = describe(entry);
        Commit.Header commit = description.commit();
        Map<String, Value> attributes = new TreeMap<>();
        description.attributes().values().forEach((key, value) -> {
            String kept = redaction.value(key, value.text());
            attributes.put(redaction.text(key), kept.equals(value.text()) ? value : new Value(Value.Type.TEXT, kept));
        });
        return new Item(
                entry,
                new Commit.Header(commit.number(), commit.time(), commit.author(), redaction.text(commit.message())),
                attributes,
                caveats.deferralOf(entry).isPresent(),
                before.getOrDefault(entry.id().toString(), List.of()));
    }

    /** An environment can hold anything, so only those values are kept that are numbers, dates or booleans. */
    private static Procedure redacted(Procedure procedure, Redaction redaction) {
        Map<String, String> settings = new TreeMap<>(procedure.variables());
        settings.replaceAll((name, value) ->
                Value.parse(value).type() == Value.Type.TEXT ? Redaction.MARK : redaction.value(name, value));
        Map<String, String> versions = new TreeMap<>();
        procedure
                .tools()
                .forEach((line, printed) -> versions.merge(
                        redaction.text(line),
                        redaction.text(printed.strip()),
                        (first, second) -> first + "\n" + second));
        return new Procedure(
                procedure.language(),
                redaction.text(procedure.command()),
                procedure.directory(),
                settings,
                procedure.secrets(),
                versions);
    }

    private Derivation derivation(Run run, Redaction redaction) {
        // A run is in an upward lineage only for having added one of its versions, in the run's own commit.
        List<Entry> outputs = requireNonNull(after.get(run.id().toString()));
        Commit.Header commit = describe(outputs.getFirst()).commit();
        boolean reused = run.outcome() == Run.Outcome.REUSED;
        Instant started = reused ? commit.time() : run.execution().started();
        Map<String, String> parameters = new TreeMap<>(run.parameters());
        parameters.replaceAll(redaction::value);
        return new Derivation(
                run.id(),
                run.job(),
                run.outcome(),
                commit.author(),
                started,
                reused ? started : started.plusMillis(run.execution().duration().toMillis()),
                run.process(),
                parameters,
                before.getOrDefault(run.id().toString(), List.of()).stream()
                        .filter(input -> !input.id().equals(run.process().id()))
                        .toList(),
                outputs,
                run.outcome() == Run.Outcome.RECORDED ? null : workflowFile(run));
    }

    /** The steps of {@code NAME.weir.yaml} are called {@code NAME/STEP}. */
    private @Nullable Entry workflowFile(Run run) {
        String step = run.job().step();
        int slash = step.indexOf('/');
        String name = (slash < 0 ? "" : step.substring(0, slash) + ".") + Name.MAIN_WORKFLOW_FILE;
        return workflowFiles
                .computeIfAbsent(run.wave(), wave -> weir.at(wave.toString()).workflowFiles())
                .stream()
                .filter(file -> file.name().toString().equals(name))
                .findFirst()
                .orElse(null);
    }
}
