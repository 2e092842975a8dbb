package dev.weir.folder;

import static java.util.Objects.requireNonNull;

import dev.weir.content.Destination;
import dev.weir.content.FileStamp;
import dev.weir.objects.Content;
import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Takes away the files whose names the store no longer has, each only if it is still the one that was judged. One whose
 * content is wanted under another name is moved there, so renaming a large folder copies nothing.
 */
final class Clearing {
    private final Workspace workspace;
    private final Destination destination;
    private final Map<Content, Deque<Comparison>> leaving = new HashMap<>();
    private final Map<Name, Boolean> realFolders = new HashMap<>();
    private final List<Name> gone = new ArrayList<>();

    Clearing(Workspace workspace, List<Comparison> toDelete) {
        this.workspace = workspace;
        this.destination = new Destination(workspace.root(), workspace.weir().pieces(), _ -> {});
        for (Comparison file : toDelete) {
            leaving.computeIfAbsent(requireNonNull(file.file()).content(), _ -> new ArrayDeque<>(1))
                    .add(file);
        }
    }

    /** Gives a name that has no file one of those that are leaving. Says whether it did. */
    boolean moveTo(Comparison wanted) throws IOException {
        Content content = requireNonNull(wanted.stored()).content();
        Deque<Comparison> alike = leaving.getOrDefault(content, new ArrayDeque<>(0));
        Comparison from = alike.peek();
        if (from == null || wanted.file() != null || content.mode() == Content.Mode.EMPTY_FOLDER || !mayGo(from)) {
            return false;
        }
        Path path = wanted.name().in(workspace.root());
        try {
            destination.makeFolder(wanted.name().parent());
            Files.move(from.name().in(workspace.root()), path);
        } catch (WeirException | FileSystemException inTheWay) {
            // What is in the way may be leaving too. Writing the file afterwards finds out.
            return false;
        }
        alike.remove();
        gone.add(from.name());
        workspace.baselines().forget(from.name());
        workspace.baselines().set(wanted.name(), new Baseline(content, stampAfterMove(from, path)));
        return true;
    }

    /** It vouches for the content if the file's last stamp did, and nothing has been written to the file since. */
    private static @Nullable FileStamp stampAfterMove(Comparison from, Path path) {
        FileStamp before = requireNonNull(from.file()).stamp();
        return from.baseline() != null && before.equals(from.baseline().stamp())
                ? FileStamp.of(path)
                        .filter(moved -> moved.modified() == before.modified())
                        .orElse(null)
                : null;
    }

    /** Deletes the rest, and the folders that this leaves empty, which sync would store. Names the files that are gone. */
    List<Name> finish() throws IOException {
        for (Deque<Comparison> alike : leaving.values()) {
            for (Comparison file : alike) {
                if (mayGo(file)) {
                    workspace.baselines().forget(file.name());
                    if (delete(file.name())) {
                        gone.add(file.name());
                    }
                }
            }
        }
        gone.sort(null);
        for (Name parent : gone.stream().map(Name::parent).distinct().toList()) {
            for (Name folder = parent; !folder.isRoot() && delete(folder); folder = folder.parent()) {
                workspace.baselines().forget(folder);
            }
        }
        return gone;
    }

    /** A folder that is not empty is spared. */
    private boolean delete(Name name) {
        return name.in(workspace.root()).toFile().delete();
    }

    private boolean mayGo(Comparison file) throws IOException {
        return file.isAsJudgedIn(workspace.root()) && isReal(file.name().parent());
    }

    /** Whether no link leads to a folder. */
    private boolean isReal(Name folder) throws IOException {
        Boolean real = realFolders.get(folder);
        if (real == null) {
            Path path = folder.in(workspace.root());
            real = path.toRealPath().equals(path);
            realFolders.put(folder, real);
        }
        return real;
    }
}
