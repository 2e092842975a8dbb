package dev.weir.folder;

import dev.weir.client.Revision;
import dev.weir.content.FileTree;
import dev.weir.objects.Name;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A user who has added a file to a folder must hear that it stays behind when a colleague renames or removes that. */
final class Strays {
    private Strays() {}

    /** A notice, if deleting some names has left a file that nothing tracks in a folder that the store has lost. */
    static Optional<String> after(List<Name> deleted, Path root, Revision revision, Set<Name> tracked) {
        Set<Name> remaining = new TreeSet<>();
        Set<Name> seen = new HashSet<>();
        for (Name name : deleted) {
            for (Name folder = name.parent(); !folder.isRoot() && seen.add(folder); folder = folder.parent()) {
                if (Files.isDirectory(folder.in(root))
                        && revision.children(folder, "", 1).items().isEmpty()) {
                    remaining.add(folder);
                }
            }
        }
        if (remaining.isEmpty()) {
            return Optional.empty();
        }
        IgnoreRules ignore = new IgnoreRules(root);
        Set<Path> known = Stream.concat(remaining.stream(), tracked.stream())
                .filter(name -> name.isWithinAny(remaining))
                .map(name -> name.in(root))
                .collect(Collectors.toSet());
        for (Name folder : remaining) {
            for (Path child : FileTree.children(folder.in(root))) {
                if (!known.contains(child)
                        && !ignore.exclude(folder, child.getFileName().toString(), Files.isDirectory(child))) {
                    return Optional.of("The store has renamed or removed all that it had in " + folder + ". "
                            + root.relativize(child) + " was never stored, and is left behind.");
                }
            }
        }
        return Optional.empty();
    }
}
