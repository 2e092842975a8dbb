package dev.weir.node;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.content.FileTree;
import dev.weir.engine.execution.Host;
import dev.weir.metadata.LockFile;
import dev.weir.objects.WeirException;
import dev.weir.osd.DurableFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.UUID;

/**
 * The layout of a store in a folder. Its identity file is written last, so Weir never takes a half-made store, or an
 * empty mount point, for a store without history.
 */
record StoreFolder(Path root) {
    static final int FORMAT = 1;

    private static final String IDENTITY = "weir-store";
    private static final int MOST_TARGETS = 256;
    /** What a creation that was cut short, or that is under way elsewhere, can have left. */
    private static final Set<String> UNFINISHED =
            Set.of("journal", "locks", "packs", IDENTITY, IDENTITY + ".tmp", ".git", "lost+found", "index");

    Path journal() {
        return root.resolve("journal");
    }

    Path packs() {
        return root.resolve("packs");
    }

    /** Everything in here can be rebuilt from the journal and the packs. */
    Path index() {
        return root.resolve("index");
    }

    LockFile openLocks() throws IOException {
        return LockFile.open(root.resolve("locks"), Host.kernel());
    }

    void createIfAbsent(int targets) throws IOException {
        if (targets < 1 || targets > MOST_TARGETS) {
            throw WeirException.invalid("a store has 1 to " + MOST_TARGETS + " targets, not " + targets);
        }
        Path identity = root.resolve(IDENTITY);
        if (Files.exists(identity)) {
            return;
        }
        if (!Files.isDirectory(root)) {
            Files.createDirectories(root);
        }
        for (Path child : FileTree.children(root)) {
            if (!UNFINISHED.contains(String.valueOf(child.getFileName()))) {
                throw WeirException.conflict(
                        root + " holds other files and no store; give a new store an empty folder of its own");
            }
        }
        try (LockFile locks = openLocks();
                LockFile.Held held = locks.lockJournal()) {
            if (!Files.exists(identity)) {
                Files.createDirectories(packs());
                Files.write(journal(), new byte[0], StandardOpenOption.CREATE, StandardOpenOption.APPEND);
                DurableFiles.syncFolder(root);
                String text = "format=" + FORMAT + "\nproject=" + UUID.randomUUID() + "\ntargets=" + targets + "\n";
                DurableFiles.create(identity, UTF_8.encode(text));
                DurableFiles.syncFolder(root.resolve(".."));
            }
        }
    }

    /** Checks that this is a store which this version can read, and says how many targets it has. */
    int readTargets() throws IOException {
        Path file = root.resolve(IDENTITY);
        if (!Files.exists(file)) {
            throw WeirException.notFound("there is no Weir store in " + root
                    + "; `weir init` makes one, and `weir init --store PLACE` follows one that has moved");
        }
        Properties identity = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            identity.load(in);
            int format = Integer.parseInt(identity.getProperty("format"));
            if (format > FORMAT) {
                throw WeirException.conflict("the store in " + root + " has format " + format
                        + ", and this version of Weir reads formats up to " + FORMAT + "; upgrade Weir");
            }
            return Objects.checkIndex(Integer.parseInt(identity.getProperty("targets")) - 1, MOST_TARGETS) + 1;
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw WeirException.damaged(file + " is damaged: it does not state the store's format and targets", e);
        }
    }
}
