package dev.weir.folder;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.weir.client.State;
import dev.weir.client.Status;
import dev.weir.content.LocalFile;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Proposal;
import dev.weir.objects.propagation.Request;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Lays what the folder knows over the states that the store gives. */
final class FolderStatus {
    private FolderStatus() {}

    static List<Status> of(Workspace workspace, Request request) {
        Set<Name> concerned = request.concerned();
        Inventory inventory = Inventory.behind(workspace, concerned);
        List<Comparison> comparisons = inventory.survey().judge(LocalFile.NOWHERE, Progress.NONE);
        Map<Name, Status> states = new TreeMap<>();
        workspace
                .weir()
                .status(request, inventory.proposal(comparisons))
                .forEach(status -> states.put(status.name(), status));
        for (Comparison file : comparisons) {
            Status inStore = states.get(file.name());
            boolean current = inStore != null && inStore.state() == State.CURRENT;
            file.complaint()
                    .or(() -> local(workspace, file, current))
                    .ifPresent(status -> states.put(file.name(), status));
        }
        return states.values().stream()
                .filter(status -> status.name().isWithinAny(concerned))
                .toList();
    }

    private static Optional<Status> local(Workspace workspace, Comparison file, boolean currentInStore) {
        if (file.verdict() == Verdict.STORE) {
            return Optional.of(file.status(
                    State.MODIFIED, file.stored() == null ? "it is new, and not stored yet" : "its file has changed"));
        } else if (file.verdict() == Verdict.REMOVE) {
            return Optional.of(file.status(State.MODIFIED, "its file was deleted"));
        } else if (file.verdict() == Verdict.WRITE
                && file.file() == null
                && Files.isDirectory(file.name().in(workspace.root()), NOFOLLOW_LINKS)) {
            return Optional.of(file.status(State.CONFLICT, "a folder is in its place"));
        } else if (file.verdict() == Verdict.WRITE && currentInStore) {
            return Optional.of(
                    file.file() == null
                            ? file.status(State.CURRENT, "it is not checked out")
                            : file.status(State.STALE, "its file is older than the store's version"));
        }
        return Optional.empty();
    }

    static Preview preview(Workspace workspace, Request request) {
        Inventory inventory = new Inventory(workspace);
        List<Comparison> comparisons = inventory.survey().judge(LocalFile.NOWHERE, Progress.NONE);
        inventory.check(request, comparisons);
        Proposal proposal = inventory.proposal(comparisons).readableIn(workspace.root());
        return new Preview(
                List.copyOf(proposal.changed().keySet()),
                List.copyOf(proposal.removed()),
                comparisons.stream()
                        .filter(file -> file.verdict() == Verdict.WRITE)
                        .map(Comparison::name)
                        .toList(),
                workspace.weir().forecast(request, proposal),
                comparisons.stream().flatMap(file -> file.complaint().stream()).toList());
    }
}
