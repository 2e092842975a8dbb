package dev.weir.folder;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import dev.weir.client.Revision;
import dev.weir.content.FileStamp;
import dev.weir.content.LocalFile;
import dev.weir.content.LocalFiles;
import dev.weir.content.PieceSink;
import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.Entry;
import dev.weir.objects.Kind;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.Progress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Looks at part of a project folder and at the store, and judges each name that either knows. */
final class Survey {
    /** Beyond this many names, reading everything is quicker than asking for each. */
    private static final int MOST_SCOPES = 128;

    private final Workspace workspace;
    private final Tracking tracking;
    private final Map<Name, Entry> stored = new LinkedHashMap<>();
    private final Map<Name, Baseline> baselines = new HashMap<>();
    private final Map<Name, FileStamp> stamps = new HashMap<>();
    private final List<Name> names = new ArrayList<>();
    /** The content of each update that is held. The file that brought it is neither ahead of the store nor behind. */
    private final Map<Name, Content> held = new HashMap<>();

    private final Set<Name> left = new HashSet<>();

    private @Nullable Set<Digest> overtaken;

    /** Ignored files that have been deleted here. Once their baselines are forgotten, they are only not checked out. */
    private final Set<Name> leftOut = new HashSet<>();

    /** Takes stamps, and reads no file yet. Each scope is a file or a folder, which need not be tracked. */
    Survey(Workspace workspace, Revision revision, Tracking tracking, Set<Name> scopes) {
        this.workspace = workspace;
        this.tracking = tracking;
        for (Name scope : scopes.size() > MOST_SCOPES ? Set.of(Name.ROOT) : scopes) {
            for (Entry entry : revision.within(scope)) {
                if (entry.kind().isData()) {
                    stored.put(entry.name(), entry);
                }
            }
            workspace.baselines().read(scope, baselines);
            stamps.putAll(tracking.list(scope));
        }
        revision.holds()
                .forEach(hold -> held.put(hold.entry().name(), hold.entry().content()));
        names.addAll(stored.keySet());
        baselines.keySet().stream().filter(name -> !stored.containsKey(name)).forEach(names::add);
        stamps.keySet().stream()
                .filter(name -> !stored.containsKey(name) && !baselines.containsKey(name))
                .forEach(names::add);
        names.sort(null);
        if (scopes.size() > MOST_SCOPES) {
            names.removeIf(name -> !name.isWithinAny(scopes));
        }
        for (Name name : names) {
            if (!stamps.containsKey(name)) {
                lookAt(name);
            }
        }
    }

    /** Looks at a name that no tracked folder has listed. */
    private void lookAt(Name name) {
        Entry entry = stored.get(name);
        boolean emptyFolder = entry != null
                ? entry.content().mode() == Content.Mode.EMPTY_FOLDER
                : requireNonNull(baselines.get(name)).content().mode() == Content.Mode.EMPTY_FOLDER;
        if (!isOutput(name) && tracking.ignore().ignores(name, emptyFolder)) {
            boolean present = Files.exists(name.in(workspace.root()), NOFOLLOW_LINKS);
            if (!present && baselines.containsKey(name)) {
                leftOut.add(name);
            }
            // Steps go on reading a stored file that has since been ignored, so its changes must go on being stored.
            if (!present || entry == null || !tracking.isRead(name)) {
                left.add(name);
                return;
            }
        }
        FileStamp.of(name.in(workspace.root()))
                .filter(stamp -> !stamp.isSpecial() && (emptyFolder || !stamp.isFolder()))
                .ifPresent(stamp -> stamps.put(name, stamp));
    }

    boolean hasResultWithoutStep() {
        return names.stream()
                .map(stored::get)
                .anyMatch(entry ->
                        entry != null && entry.kind() == Kind.DERIVED && !tracking.isMade(entry.name(), false));
    }

    /** The stamps of all the files that were found. */
    Map<Name, FileStamp> stamps() {
        return stamps;
    }

    /** Leaves alone the files that have changed since {@code time}. Says whether there were any. */
    boolean leaveChangedSince(long time) {
        int before = left.size();
        stamps.forEach((name, stamp) -> {
            if (stamp.changed() > time && known(name, stamp) == null) {
                left.add(name);
            }
        });
        return left.size() > before;
    }

    /**
     * Judges every name, reading only the files whose stamps have changed.
     *
     * @param sink takes the content of each file that is judged {@link Verdict#STORE}
     */
    List<Comparison> judge(PieceSink sink, Progress progress) {
        Map<Name, FileStamp> toStore = new LinkedHashMap<>();
        Map<Name, FileStamp> toHash = new LinkedHashMap<>();
        for (Name name : names) {
            FileStamp stamp = stamps.get(name);
            if (stamp == null || left.contains(name) || known(name, stamp) != null) {
                continue;
            }
            if (isStranger(name, stamp)) {
                left.add(name);
            } else {
                (storeHasStayed(name) && !isOutput(name) ? toStore : toHash).put(name, stamp);
            }
        }
        Function<Name, Path> paths = name -> name.in(workspace.root());
        Map<Name, LocalFile> read = LocalFiles.store(toStore, paths, sink, progress);
        read.putAll(LocalFiles.store(toHash, paths, LocalFile.NOWHERE, progress));
        List<Comparison> comparisons = new ArrayList<>();
        for (Name name : names) {
            FileStamp stamp = stamps.get(name);
            LocalFile file = stamp == null || read.containsKey(name) ? read.get(name) : known(name, stamp);
            Verdict verdict = left.contains(name)
                    ? (leftOut.contains(name) ? Verdict.SAME : Verdict.LEAVE)
                    : file == null ? absent(name) : present(name, file.content());
            comparisons.add(new Comparison(name, file, baselines.get(name), stored.get(name), verdict));
        }
        return comparisons;
    }

    private @Nullable LocalFile known(Name name, FileStamp stamp) {
        Baseline baseline = baselines.get(name);
        return baseline != null && stamp.equals(baseline.stamp()) ? new LocalFile(stamp, baseline.content()) : null;
    }

    /** Something that the store has never had, where outputs go. It is neither a source nor a result. */
    private boolean isStranger(Name name, FileStamp stamp) {
        return !stored.containsKey(name)
                && !baselines.containsKey(name)
                && (isOutput(name) || (stamp.isFolder() && tracking.awaitsOutputs(name)));
    }

    private boolean isOutput(Name name) {
        Entry entry = stored.get(name);
        return entry == null
                ? tracking.isMade(name, false)
                : entry.kind() == Kind.DERIVED || tracking.isMade(name, true);
    }

    private boolean storeHasStayed(Name name) {
        Baseline baseline = baselines.get(name);
        Entry entry = stored.get(name);
        return baseline == null
                ? entry == null
                : entry != null && (baseline.content().equals(entry.content()) || broughtHold(name));
    }

    private boolean broughtHold(Name name) {
        Baseline baseline = baselines.get(name);
        return baseline != null && baseline.content().equals(held.get(name));
    }

    private Verdict absent(Name name) {
        if (!stored.containsKey(name)) {
            return Verdict.SAME;
        }
        if (!baselines.containsKey(name) || isOutput(name) || !tracking.countsAsRemoved(name)) {
            return Verdict.WRITE;
        }
        return storeHasStayed(name) ? Verdict.REMOVE : Verdict.CONFLICT;
    }

    private Verdict present(Name name, Content content) {
        Entry entry = stored.get(name);
        if (content.equals(held.get(name))) {
            return Verdict.SAME;
        }
        if (entry != null && entry.content().equals(content)) {
            // Putting the old content back is a good version, which replaces the hold.
            return broughtHold(name) && !isOutput(name) ? Verdict.STORE : Verdict.SAME;
        }
        if (isBehind(name, content)) {
            return entry == null ? Verdict.DELETE : Verdict.WRITE;
        }
        if (isOutput(name)) {
            return Verdict.EDITED;
        }
        return storeHasStayed(name) ? Verdict.STORE : Verdict.CONFLICT;
    }

    /**
     * Whether the file is only an older state of the store's. The store is asked for the bytes too, since it may have
     * been replaced by a backup that never had them.
     */
    private boolean isBehind(Name name, Content content) {
        Baseline baseline = baselines.get(name);
        if (baseline != null && !baseline.content().equals(content)) {
            return false;
        }
        // A version's bytes may have been freed or purged since.
        return (baseline != null && (content.isEmpty() || overtaken().contains(content.digest())))
                || (stored.containsKey(name)
                        && workspace.weir().history(name.toString()).stream()
                                .anyMatch(version -> version.entry().content().equals(content)));
    }

    /** The baselines that the store has moved on from, as far as it still has their bytes. */
    private Set<Digest> overtaken() {
        if (overtaken == null) {
            List<Digest> digests = new ArrayList<>();
            baselines.forEach((name, baseline) -> {
                Entry entry = stored.get(name);
                if (entry == null || !entry.content().equals(baseline.content())) {
                    digests.add(baseline.content().digest());
                }
            });
            overtaken = workspace.weir().stored(digests);
        }
        return overtaken;
    }
}
