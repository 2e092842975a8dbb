package dev.weir.content;

import dev.weir.objects.Name;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/** Lists what a folder would be stored as. Links are never followed. */
public final class FileTree {
    /** Says which files and folders to leave out. */
    @FunctionalInterface
    public interface Exclusions {
        Exclusions NONE = (_, _, _) -> false;

        /** Leaves out credentials and caches, which nobody means to keep for ever. */
        Exclusions DEFAULT = (_, fileName, _) -> switch (fileName) {
            case ".env", ".venv", "__pycache__", ".ipynb_checkpoints", ".DS_Store" -> true;
            default -> fileName.startsWith(".env.") || fileName.startsWith("._");
        };

        /** Asked before the file's name is checked, so that a rule can leave out a name that would be refused. */
        boolean exclude(Name folder, String fileName, boolean isFolder);
    }

    private FileTree() {}

    /**
     * The files, links and empty folders at or beneath {@code path}, named as if {@code path} were {@code name}. Pipes,
     * sockets and devices beneath it are left out.
     */
    public static NavigableMap<Name, FileStamp> list(Path path, Name name, Exclusions exclusions) {
        NavigableMap<Name, FileStamp> found = new TreeMap<>();
        FileStamp.of(path).ifPresent(stamp -> visit(path, name, stamp, exclusions, found));
        found.remove(Name.ROOT);
        return found;
    }

    private static void visit(
            Path path, Name name, FileStamp stamp, Exclusions exclusions, Map<Name, FileStamp> found) {
        int before = found.size();
        if (stamp.isFolder()) {
            for (Path child : children(path)) {
                String fileName = child.getFileName().toString();
                FileStamp childStamp = Name.isReserved(fileName) || Destination.isTemporary(fileName)
                        ? null
                        : FileStamp.of(child).orElse(null);
                if (childStamp != null
                        && !childStamp.isSpecial()
                        && !exclusions.exclude(name, fileName, childStamp.isFolder())) {
                    visit(child, name.child(fileName), childStamp, exclusions, found);
                }
            }
        }
        if (found.size() == before) {
            found.put(name, stamp);
        }
    }

    /** Deletes a file or a folder, and follows no link. Says whether all of it could be deleted. */
    public static boolean delete(Path path) {
        File file = path.toFile();
        if (file.delete()) {
            return true;
        }
        for (String child : Objects.requireNonNullElse(file.list(), new String[0])) {
            delete(path.resolve(child));
        }
        return file.delete();
    }

    /** What a folder holds directly. */
    public static List<Path> children(Path folder) {
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
            List<Path> children = new ArrayList<>();
            stream.forEach(children::add);
            return children;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
