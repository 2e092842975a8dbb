package dev.weir.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.content.FileTree;
import dev.weir.objects.WeirException;
import dev.weir.osd.DurableFiles;
import dev.weir.server.access.ServerKey;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Locale;

/** A server's own folder, which it has to itself for as long as it runs. */
final class DataFolder implements Closeable {
    private static final String MARK = "weir-server";

    private final Path root;
    private final FileChannel lock;

    DataFolder(Options options) throws IOException {
        root = Files.createDirectories(
                options.data(), PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        Path mark = root.resolve(MARK);
        if (!Files.exists(mark)
                && FileTree.children(root).stream()
                        .anyMatch(child -> !child.endsWith("lost+found") && !child.endsWith("variables"))) {
            throw WeirException.conflict(root + " holds other files; give the server an empty folder of its own."
                    + " `weir migrate` copies an existing store to it");
        }
        lock = FileChannel.open(mark, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
        try {
            if (lock.tryLock() == null) {
                throw WeirException.conflict("another server is running in " + root);
            }
            requirePart(options.part().name().toLowerCase(Locale.ROOT));
        } catch (IOException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    private void requirePart(String part) throws IOException {
        String stated = UTF_8.decode(DurableFiles.read(lock, 0, 100)).toString();
        if (stated.isEmpty()) {
            DurableFiles.write(lock, UTF_8.encode(part), 0);
        } else if (!stated.equals(part)) {
            throw WeirException.conflict(
                    root + " belongs to a " + stated + " server; give this one a folder of its own");
        }
    }

    /** A whole server that is given no key makes one, and keeps it. */
    ServerKey key(Options options) throws IOException {
        String given = options.environment().getOrDefault(ServerKey.VARIABLE, "");
        if (!given.isEmpty() || options.part() != Options.Part.WHOLE) {
            return new ServerKey(given);
        }
        Path file = root.resolve("key");
        if (!Files.exists(file)) {
            writeSecret(file, ServerKey.randomSecret());
        }
        return new ServerKey(Files.readString(file).strip());
    }

    static void writeSecret(Path file, String secret) throws IOException {
        Path temporary = Files.createTempFile(Files.createDirectories(file.resolveSibling("")), "secret", "");
        Files.writeString(temporary, secret, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
        Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
