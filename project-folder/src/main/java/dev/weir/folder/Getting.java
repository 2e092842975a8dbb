package dev.weir.folder;

import dev.weir.client.Revision;
import dev.weir.content.FileStamp;
import dev.weir.content.LocalFile;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.Progress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes stored files to their own places in the project folder. */
final class Getting {
    private Getting() {}

    /** The folder must be locked. */
    static FolderChanges get(Workspace workspace, Revision.Resolved resolved, boolean force, Progress progress) {
        if (!resolved.name().isData()) {
            throw WeirException.notFound(
                    "no file has that name, only " + resolved.name() + "; `weir cat` prints its definition");
        }
        Revision latest = workspace.weir().latest();
        Map<Name, Entry> current = new HashMap<>();
        latest.within(resolved.name()).forEach(entry -> current.put(entry.name(), entry));
        List<Comparison> comparisons = new ArrayList<>();
        for (Entry entry : resolved.entries()) {
            Path path = entry.name().requireData().in(workspace.root());
            LocalFile file =
                    FileStamp.of(path).map(stamp -> LocalFile.hash(path, stamp)).orElse(null);
            boolean same = file != null && file.content().equals(entry.content());
            if (file != null && !same && !force && !workspace.weir().contains(file.content())) {
                throw WeirException.conflict(entry.name()
                        + " holds bytes that are not stored; `weir put` keeps them, and --force overwrites them");
            }
            comparisons.add(new Comparison(entry.name(), file, null, entry, same ? Verdict.SAME : Verdict.WRITE));
        }
        FolderChanges changes = new Checkout(workspace).apply(comparisons, progress);
        // An older version that was asked for by name is a change that the user has made, not a file left behind.
        for (Entry entry : resolved.entries()) {
            Entry now = current.get(entry.name());
            if (now == null) {
                workspace.baselines().forget(entry.name());
            } else if (!now.content().equals(entry.content())
                    && latest.holds().stream()
                            .noneMatch(hold -> hold.entry().id().equals(entry.id()))) {
                workspace.baselines().set(entry.name(), new Baseline(now.content(), null));
            }
        }
        return changes;
    }
}
