package dev.weir.folder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.weir.client.ProjectLayout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Keeps git's hands off {@code .weir}: {@code git add .} takes nothing of it, and {@code git clean -xfd} spares it. */
final class GitGuard {
    private static final String EXCLUDE = ".weir/";

    private GitGuard() {}

    /** Git cleans ignored folders too, but never one that is a repository. So this makes the folder an empty one. */
    static void shield(Path folder) throws IOException {
        Path git = folder.resolve(".git");
        Files.createDirectories(git.resolve("objects"));
        Files.createDirectories(git.resolve("refs"));
        Files.writeString(git.resolve("HEAD"), "ref: refs/heads/main\n");
    }

    /**
     * Has git ignore {@code .weir}. A clean removes the ignore file, so the rule also goes into the repository's own
     * list, as soon as there is a repository.
     */
    static void ignore(ProjectLayout layout) throws IOException {
        Path ignoreFile = layout.dotWeir().resolve(".gitignore");
        if (!Files.exists(ignoreFile)) {
            Files.writeString(ignoreFile, "*\n");
        }
        for (Path folder = layout.root(); folder != null; folder = folder.getParent()) {
            Path git = folder.resolve(".git");
            if (Files.exists(git)) {
                exclude(git.resolve("info/exclude"), Files.isDirectory(git) && Files.isWritable(git));
                return;
            }
        }
    }

    private static void exclude(Path list, boolean writable) throws IOException {
        if (writable
                && !(Files.exists(list) && Files.readAllLines(list, ISO_8859_1).contains(EXCLUDE))) {
            Files.createDirectories(list.resolveSibling(""));
            Files.writeString(list, "\n" + EXCLUDE + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        }
    }
}
