package dev.weir.folder;

import static java.util.Objects.requireNonNull;

import dev.weir.client.Revision;
import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.Declarations;
import dev.weir.objects.propagation.Proposal;
import dev.weir.objects.propagation.Request;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The whole project folder against the store: what {@code status} shows, and what {@code sync} starts from. */
final class Inventory {
    private final Workspace workspace;
    private final Workflows workflows;
    private final Tracking tracking;
    private final Survey survey;
    private final long commit;

    Inventory(Workspace workspace) {
        this(workspace, Set.of(Name.ROOT));
    }

    private Inventory(Workspace workspace, Set<Name> concerned) {
        this.workspace = workspace;
        Revision revision = workspace.weir().latest();
        commit = revision.commit();
        workflows = new Workflows(workspace, revision);
        tracking = workflows.trackingAround(concerned);
        Set<Name> scopes = new HashSet<>(tracking.declarations().upstream());
        if (!scopes.contains(Name.ROOT)) {
            scopes.addAll(workflows.names());
        }
        survey = new Survey(workspace, revision, tracking, scopes);
    }

    /** Only of what the states of some names depend on. No workflow says what that is for a recorded result. */
    static Inventory behind(Workspace workspace, Set<Name> concerned) {
        Inventory near = new Inventory(workspace, concerned);
        return near.tracking.declarations().upstream().contains(Name.ROOT) || !near.survey.hasResultWithoutStep()
                ? near
                : new Inventory(workspace);
    }

    long commit() {
        return commit;
    }

    Survey survey() {
        return survey;
    }

    /** What storing these comparisons would change. */
    Proposal proposal(List<Comparison> comparisons) {
        Proposal proposal = new Proposal(new TreeMap<>(), new TreeSet<>(), workflows.changed(), Map.of());
        for (Comparison comparison : comparisons) {
            if (comparison.verdict() == Verdict.STORE) {
                proposal.changed()
                        .put(
                                comparison.name(),
                                requireNonNull(comparison.file()).content());
            } else if (comparison.verdict() == Verdict.REMOVE) {
                proposal.removed().add(comparison.name());
            }
        }
        return proposal;
    }

    /** Refuses, before anything is stored, a request that names nothing or a step whose source is nowhere. */
    void check(Request request, List<Comparison> comparisons) {
        NavigableMap<Name, Comparison> byName = new TreeMap<>();
        for (Comparison comparison : comparisons) {
            boolean kept = comparison.stored() != null && comparison.verdict() != Verdict.REMOVE;
            if (kept || comparison.verdict() == Verdict.STORE || comparison.verdict() == Verdict.LEAVE) {
                byName.put(comparison.name(), comparison);
            }
        }
        Declarations declarations = tracking.declarations();
        for (Declarations.Source source : declarations.sources()) {
            if (!source.made() && source.pattern().isLiteral()) {
                requireSource(source, byName);
            }
        }
        Abandonment abandonment = new Abandonment(workspace, tracking);
        abandonment.requireNoInputLost(
                name -> filesOf(name, byName).stream().map(Comparison::stored).allMatch(abandonment::concerns));
        Set<String> steps = new TreeSet<>();
        declarations.steps().forEach(step -> steps.add(step.name()));
        for (String forced : request.forced()) {
            if (!steps.contains(forced)) {
                throw WeirException.invalid("there is no step " + forced + " to force; the steps are " + steps);
            }
        }
        for (Name name : request.names()) {
            if (!steps.contains(name.toString()) && filesOf(name, byName).isEmpty() && !tracking.awaitsOutputs(name)) {
                throw WeirException.notFound(
                        name + " is not a step, an output or a tracked file; `weir put` adds a file");
            }
        }
    }

    private void requireSource(Declarations.Source source, NavigableMap<Name, Comparison> byName) {
        Name name = source.pattern().base();
        if (filesOf(name, byName).isEmpty()) {
            throw WeirException.invalid(source.need()
                    + (tracking.ignore().ignores(name, source.pattern().isFolder())
                            ? ", which is ignored; a line `!" + name + "` in " + IgnoreRules.FILE + " lets it be stored"
                            : name.toString().contains("*")
                                    ? ", but patterns are not expanded; name the folder, or use foreach"
                                    : ", which is not in the project and which no step makes"));
        }
    }

    private static Collection<Comparison> filesOf(Name name, NavigableMap<Name, Comparison> byName) {
        Comparison file = byName.get(name);
        return file == null ? name.beneath(byName).values() : List.of(file);
    }
}
