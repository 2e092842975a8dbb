package dev.weir.interchange;

import static java.util.Objects.requireNonNull;

import dev.weir.client.Revision;
import dev.weir.client.Weir;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import dev.weir.objects.Procedure;
import dev.weir.objects.VersionId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Some versions and all that they came from, fit to leave the store. Its edges are those of the upward lineage. */
public final class Provenance {
    private final String subject;
    private final List<Entry> origins;
    private final List<Item> items;
    private final Map<VersionId, Item> byId = new HashMap<>();
    private final List<Derivation> derivations;
    private final Map<VersionId, Procedure> procedures;
    private final Set<Name> gone;
    private final Redaction redaction;

    Provenance(
            String subject,
            List<Entry> origins,
            List<Item> items,
            List<Item> workflowFiles,
            List<Derivation> derivations,
            Map<VersionId, Procedure> procedures,
            Set<Name> gone,
            Redaction redaction) {
        this.gone = gone;
        this.subject = subject;
        this.origins = origins;
        this.items = items;
        this.derivations = derivations;
        this.procedures = procedures;
        this.redaction = redaction;
        workflowFiles.forEach(item -> byId.put(item.entry().id(), item));
        items.forEach(item -> byId.put(item.entry().id(), item));
    }

    /** Gathers the provenance of what a reference stood for in {@code revision}, which also says what is deferred. */
    public static Provenance of(Weir weir, Revision revision, Revision.Resolved resolved, Privacy privacy) {
        return new Gathering(weir, revision, resolved).redacted(privacy);
    }

    /** The versions that stand in for a rerun that was skipped. Every format marks them. */
    public List<Entry> deferred() {
        return items.stream().filter(Item::deferred).map(Item::entry).toList();
    }

    /** What was asked for, in words. */
    String subject() {
        return subject;
    }

    List<Entry> origins() {
        return origins;
    }

    /** The versions of the lineage. */
    List<Item> items() {
        return items;
    }

    /** A version of the lineage, or a run's workflow file. */
    Item item(Entry version) {
        return requireNonNull(byId.get(version.id()));
    }

    /** The runs, oldest first. */
    List<Derivation> derivations() {
        return derivations;
    }

    Procedure procedure(Entry process) {
        return requireNonNull(procedures.get(process.id()));
    }

    /** Whether only an older run read this name, and the project had dropped it by the time of what is exported. */
    boolean isGone(Name name) {
        return gone.contains(name);
    }

    Redaction redaction() {
        return redaction;
    }

    /** The versions that the runs made. */
    Set<VersionId> made() {
        return derivations.stream()
                .flatMap(run -> run.outputs().stream())
                .map(Entry::id)
                .collect(Collectors.toSet());
    }
}
