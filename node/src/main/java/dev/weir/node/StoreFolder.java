package dev.weir.node;

import dev.weir.client.Settings;
import dev.weir.content.FileTree;
import dev.weir.engine.execution.Host;
import dev.weir.metadata.LockFile;
import dev.weir.objects.WeirException;
import dev.weir.osd.BlobStore;
import dev.weir.osd.DurableFiles;
import dev.weir.osd.FolderBlobStore;
import dev.weir.osd.S3BlobStore;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Set;

/** The layout of a store in a folder. */
public record StoreFolder(Path root) {
    /** What a creation that was cut short, or that is under way elsewhere, can have left. */
    private static final Set<String> UNFINISHED =
            Set.of("journal", "locks", "packs", Identity.FILE, Identity.FILE + ".tmp", ".git", "lost+found", "index");

    Path journal() {
        return root.resolve("journal");
    }

    /** Stores that are given one S3 address each get a folder of their own there. */
    BlobStore packs(Identity identity, Map<String, String> environment) {
        return identity.blobs().isEmpty()
                ? new FolderBlobStore(root.resolve("packs"))
                : S3BlobStore.open(identity.blobs(), environment).under(identity.project() + "/packs");
    }

    /** Everything in here can be rebuilt from the journal and the packs. */
    Path index() {
        return root.resolve("index");
    }

    public LockFile openLocks() throws IOException {
        try {
            return LockFile.open(root.resolve("locks"), Host.kernel());
        } catch (FileSystemException e) {
            if (Files.isDirectory(root) && Files.getFileStore(root).isReadOnly()) {
                throw WeirException.conflict(
                        "the store in " + root
                                + " is on a read-only file system, and even reading takes locks in it. Copy it to where you can write");
            }
            throw e;
        }
    }

    /** Says no if anyone has the store open. */
    boolean dropIndexesIfUnused() throws IOException {
        try (LockFile locks = openLocks()) {
            return locks.ifAlone(() -> FileTree.children(index()).stream()
                    .filter(file -> file.toString().matches(".*\\.db(-wal|-shm)?"))
                    .forEach(FileTree::delete));
        }
    }

    public boolean exists() {
        return Files.exists(root.resolve(Identity.FILE));
    }

    public void createIfAbsent(Settings settings) throws IOException {
        if (exists()) {
            if (!settings.blobs().isEmpty()
                    && !settings.blobs().equals(identity().blobs())) {
                throw WeirException.conflict("the store in " + root
                        + " keeps its content elsewhere; `weir migrate` copies it into a new store");
            }
            return;
        }
        Identity identity = Identity.fresh(settings.targets(), settings.blobs());
        // A bucket that cannot be used is refused before anything is made.
        packs(identity, settings.environment());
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
            if (!exists()) {
                Files.createDirectories(root.resolve("packs"));
                Files.write(journal(), new byte[0], StandardOpenOption.CREATE, StandardOpenOption.APPEND);
                DurableFiles.syncFolder(root);
                identity.write(new FolderBlobStore(root));
                DurableFiles.syncFolder(root.resolve(".."));
            }
        }
    }

    Identity identity() {
        return Identity.read(new FolderBlobStore(root))
                .orElseThrow(() -> WeirException.notFound("there is no Weir store in " + root
                        + "; `weir init` makes one, and `weir init --store PLACE` follows one that has moved"));
    }
}
