package dev.weir.folder;

import dev.weir.client.Edit;
import dev.weir.client.Receipt;
import dev.weir.client.Revision;
import dev.weir.content.FileStamp;
import dev.weir.content.LocalFile;
import dev.weir.content.LocalFiles;
import dev.weir.objects.Entry;
import dev.weir.objects.Kind;
import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.Declarations;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Proposal;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Stores the files and folders that a user names. Naming a file is explicit, so it settles an edit or a conflict. */
final class Putting {
    private final Workspace workspace;
    private final Put put;
    private final Progress progress;
    private final Revision revision;
    private final Checkin checkin;
    private final IgnoreRules ignore;
    private @Nullable Tracking onDisk;

    /** The folder must be locked. */
    Putting(Workspace workspace, Put put, Progress progress) {
        this.workspace = workspace;
        this.put = put;
        this.progress = progress;
        this.revision = workspace.weir().latest();
        this.checkin = new Checkin(workspace);
        this.ignore = new IgnoreRules(workspace.root());
    }

    Receipt store(List<Name> names) {
        Set<Name> folders = new HashSet<>();
        Map<Name, FileStamp> files = new LinkedHashMap<>();
        for (Name name : names) {
            FileStamp stamp = FileStamp.of(name.in(workspace.root()))
                    .orElseThrow(() -> WeirException.notFound("there is no file " + name.in(workspace.root())));
            if (ignore.ignores(name, stamp.isFolder())) {
                throw WeirException.invalid(
                        name + " is ignored; a line `!" + name + "` in " + IgnoreRules.FILE + " lets it be stored");
            }
            if (stamp.isFolder()) {
                folders.add(name);
            } else {
                files.put(name, stamp);
            }
        }
        if (files.keySet().stream().anyMatch(Name::isWorkflowFile) || folders.contains(Name.ROOT)) {
            requireNoInputLost(names);
        }
        if (!folders.isEmpty()) {
            addFolders(folders, files);
        }
        addFiles(files);
        checkin.transaction().awaited(put.propagate());
        return checkin.commit(put.message());
    }

    private void requireNoInputLost(List<Name> names) {
        abandonment().requireNoInputLost(input -> {
            List<Entry> stored = names.contains(input) ? List.of() : revision.within(input);
            return !stored.isEmpty() && stored.stream().allMatch(abandonment()::concerns);
        });
    }

    /** A folder's files are judged as a sync would, so that a put never undoes a newer version that it has not seen. */
    private void addFolders(Set<Name> folders, Map<Name, FileStamp> files) {
        Declarations declarations = folders.contains(Name.ROOT)
                ? asOnDisk().declarations()
                : workspace.weir().declarations(Proposal.NONE);
        Set<Name> tracked = new HashSet<>(revision.trackedFolders());
        tracked.addAll(folders);
        Survey survey = new Survey(workspace, revision, new Tracking(workspace.root(), tracked, declarations), folders);
        List<Comparison> comparisons = survey.judge(checkin.transaction().content(), progress);
        comparisons.removeIf(file -> files.containsKey(file.name()));
        checkin.add(comparisons, put.attributes());
        for (Comparison file : comparisons) {
            boolean kept = isAbandonedIn(folders, file);
            if (file.file() != null
                    && (file.verdict() == Verdict.CONFLICT || (kept && file.verdict() == Verdict.EDITED))) {
                files.put(file.name(), file.file().stamp());
            } else if (kept) {
                checkin.adopt(file.name(), file.file() != null);
            }
        }
        folders.forEach(folder -> checkin.transaction().add(new Edit.Track(folder)));
    }

    private void addFiles(Map<Name, FileStamp> files) {

        LocalFiles.store(
                        files,
                        name -> name.in(workspace.root()),
                        checkin.transaction().content(),
                        progress)
                .forEach((name, file) -> {
                    if (isAbandonedOutput(name, file)) {
                        checkin.adopt(name, true);
                    } else {
                        checkin.put(name, file, put.attributes());
                    }
                });
    }

    /** Only naming the very folder that steps read keeps what no step makes there. A wider put must not, unnoticed. */
    private boolean isAbandonedIn(Set<Name> folders, Comparison file) {
        return isOutput(file.stored())
                && folders.stream()
                        .anyMatch(folder ->
                                file.name().isWithin(folder) && asOnDisk().isRead(folder))
                && abandonment().concerns(file.stored());
    }

    private static boolean isOutput(@Nullable Entry stored) {
        return stored != null && stored.kind() == Kind.DERIVED;
    }

    /** Whether this is an unchanged output whose step has been taken out of the folder's workflows. */
    private boolean isAbandonedOutput(Name name, LocalFile file) {
        List<Entry> stored = revision.within(name);
        return stored.size() == 1
                && isOutput(stored.getFirst())
                && stored.getFirst().content().equals(file.content())
                && abandonment().concerns(stored.getFirst());
    }

    private Abandonment abandonment() {
        return new Abandonment(workspace, asOnDisk());
    }

    /** Reading the folder's workflows also checks them. */
    private Tracking asOnDisk() {
        if (onDisk == null) {
            onDisk = new Workflows(workspace, revision).tracking();
        }
        return onDisk;
    }
}
