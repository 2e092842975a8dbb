package dev.weir.folder;

import dev.weir.client.Revision;
import dev.weir.content.FileStamp;
import dev.weir.content.FileTree;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.Declarations;
import dev.weir.objects.propagation.NamePattern;
import dev.weir.objects.propagation.PatternMap;
import dev.weir.objects.propagation.Proposal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Which of a folder's files are the project's: its tracked folders, and what its steps declare. */
final class Tracking {
    private final Path root;
    private final IgnoreRules ignore;
    private final Declarations declarations;
    /** Files and whole folders. */
    private final Set<Name> names = new HashSet<>();
    /** Names tracked or declared as folders, which are followed if they are links. */
    private final Set<Name> folders = new HashSet<>();

    private final Map<String, NamePattern> patterns = new HashMap<>();
    private final PatternMap<Declarations.Step> readers = new PatternMap<>();
    private final Map<Name, Boolean> present = new HashMap<>();
    private final Set<Name> declared = new HashSet<>();

    Tracking(Path root, Collection<Name> trackedFolders, Declarations declarations) {
        this.root = root;
        this.ignore = new IgnoreRules(root);
        this.declarations = declarations;
        names.addAll(trackedFolders);
        folders.addAll(trackedFolders);
        for (Declarations.Source source : declarations.sources()) {
            NamePattern pattern = source.pattern();
            readers.put(pattern, source.step());
            if (!pattern.isLiteral()) {
                patterns.put(pattern.shape(), pattern);
            } else if (!isMade(pattern.base(), true)) {
                names.add(pattern.base());
                declared.add(pattern.base());
                if (pattern.isFolder()) {
                    folders.add(pattern.base());
                }
            }
        }
    }

    /** What the store's own workflows and tracked folders make part of the project. */
    static Tracking stored(Workspace workspace, Revision revision) {
        return new Tracking(
                workspace.root(), revision.trackedFolders(), workspace.weir().declarations(Proposal.NONE));
    }

    IgnoreRules ignore() {
        return ignore;
    }

    Declarations declarations() {
        return declarations;
    }

    /** The tracked files at or beneath {@code scope} that are on disk and not ignored. */
    Map<Name, FileStamp> list(Name scope) {
        Map<Name, FileStamp> found = new HashMap<>();
        if (scope.isWithinAny(names)) {
            listTree(scope, ignore, found);
            if (!scope.isRoot()) {
                return found;
            }
        }
        for (Name name : names) {
            if (name.isWithin(scope) && !name.isRoot() && !name.parent().isWithinAny(names)) {
                listTree(name, ignore, found);
            }
        }
        for (NamePattern pattern : patterns.values()) {
            if (!pattern.base().isWithinAny(names)
                    && (scope.isRoot() || pattern.overlaps(NamePattern.literal(scope, false)))) {
                listMatches(pattern, scope, found);
            }
        }
        return found;
    }

    private void listMatches(NamePattern pattern, Name scope, Map<Name, FileStamp> found) {
        folders.add(pattern.base());
        Map<Name, FileStamp> candidates = new HashMap<>();
        listTree(
                pattern.base(),
                (folder, fileName, isFolder) -> ignore.exclude(folder, fileName, isFolder)
                        || (isFolder && !pattern.overlaps(NamePattern.literal(folder.child(fileName), true))),
                candidates);
        candidates.forEach((name, stamp) -> {
            if (name.isWithin(scope) && pattern.covers(name)) {
                found.put(name, stamp);
            }
        });
    }

    private void listTree(Name name, FileTree.Exclusions exclusions, Map<Name, FileStamp> found) {
        Path path = name.in(root);
        boolean isFolder = Files.isDirectory(path);
        if (!ignore.ignores(name, isFolder)) {
            found.putAll(
                    FileTree.list(isFolder && folders.contains(name) ? path.resolve(".") : path, name, exclusions));
        }
    }

    /** Whether a step writes this name. A source may fit a pattern of outputs without being one of them. */
    boolean isMade(Name name, boolean isSource) {
        if (declarations.outputs().covering(name).isEmpty()) {
            return false;
        }
        return !isSource
                || declarations.outputs().overlapping(NamePattern.literal(name, false)).stream()
                        .anyMatch(output -> output.getKey().isLiteral());
    }

    boolean isRead(Name name) {
        return readers.covering(name).isPresent();
    }

    /** Whether some step's outputs lie in this folder. */
    boolean awaitsOutputs(Name folder) {
        return !declarations
                .outputs()
                .overlapping(NamePattern.literal(folder, true))
                .isEmpty();
    }

    /**
     * Whether a stored file's absence means that it was removed. That takes a tracked folder around it which is itself
     * there: a lone source or a whole folder that is absent is only not checked out.
     */
    boolean countsAsRemoved(Name name) {
        Name around = null;
        for (Name folder = name.parent(); !folder.isRoot(); folder = folder.parent()) {
            if (names.contains(folder) || names.contains(Name.ROOT)) {
                around = folder;
            }
        }
        for (NamePattern pattern : patterns.values()) {
            if (around == null && pattern.covers(name)) {
                around = pattern.base();
            }
        }
        if (around == null) {
            // A lone name that is there all the same has turned from a file into a folder.
            return exists(name)
                    ? names.contains(name) || names.contains(Name.ROOT)
                    : names.contains(Name.ROOT) && !declared.contains(name) && !name.isWorkflowFile();
        }
        return exists(around);
    }

    private boolean exists(Name name) {
        return present.computeIfAbsent(name, _ -> Files.exists(name.in(root)));
    }
}
