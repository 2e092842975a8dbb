package dev.weir.osd;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.content.FileTree;
import dev.weir.content.Pack;
import dev.weir.objects.Digest;
import dev.weir.objects.Guids;
import dev.weir.sqlite.Database;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.MessageDigest;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Copies of one index file on the blob store, from which a machine that lacks the file goes on. A copy is in parts,
 * and counts once its seal, which holds their number and their hash, is there. Losing one costs only time.
 */
public final class Checkpoints {
    private static final String SEAL = ".seal";
    private static final int COMMITS_APART = 1000;
    private static final int BYTES_APART = 4 << 20;

    /** Copying takes at most a twentieth of the time. */
    private static final int REST_FACTOR = 20;

    private final BlobStore blobs;
    private final Path file;
    private long lastPosition;
    private long lastSize;
    private long restUntil = System.nanoTime();

    public Checkpoints(BlobStore project, Path file) {
        this.blobs = project.under("checkpoints/" + file.getFileName());
        this.file = file;
    }

    /** Fetches the newest copy, unless the file is there. */
    public synchronized void restore() {
        List<String> seals = blobs.list("", "").stream()
                .map(BlobStore.Blob::name)
                .filter(name -> name.endsWith(SEAL))
                .toList();
        if (seals.isEmpty()) {
            return;
        }
        String stem = seals.getLast().replace(SEAL, "");
        lastPosition = Long.parseLong(stem.substring(0, stem.indexOf('-')));
        try {
            if (!Files.exists(file) && fetch(stem)) {
                Files.deleteIfExists(sibling("-wal"));
                Files.move(sibling(".copy"), file);
            }
            lastSize = file.toFile().length();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private boolean fetch(String stem) throws IOException {
        MessageDigest hasher = Digest.hasher();
        int parts = 0;
        try (FileChannel copy = FileChannel.open(
                sibling(".copy"),
                StandardOpenOption.CREATE,
                StandardOpenOption.TRUNCATE_EXISTING,
                StandardOpenOption.WRITE)) {
            for (Optional<ByteBuffer> part = blobs.read(stem + ".0");
                    part.isPresent();
                    part = blobs.read(stem + "." + ++parts)) {
                hasher.update(part.get().duplicate());
                DurableFiles.write(copy, part.get(), copy.size());
            }
            copy.force(false);
        }
        return blobs.text(stem + SEAL).equals(Optional.of(seal(parts, hasher)));
    }

    /** Makes a copy if the file, which has at least the commit {@code position}, has moved far enough from the last. */
    public synchronized void writeIfDue(long position) {
        long started = System.nanoTime();
        long size = file.toFile().length();
        if (position > lastPosition
                && (position - lastPosition >= COMMITS_APART || size - lastSize >= BYTES_APART)
                && started - restUntil >= 0) {
            write(position);
            lastPosition = position;
            lastSize = size;
            restUntil = started + REST_FACTOR * (System.nanoTime() - started);
        }
    }

    private void write(long position) {
        String stem = String.format(Locale.ROOT, "%019d-%s", position, Guids.next());
        MessageDigest hasher = Digest.hasher();
        int parts = 0;
        try {
            Files.deleteIfExists(sibling(".copy"));
            Database.copy(file, sibling(".copy"));
            try (FileChannel copy =
                    FileChannel.open(sibling(".copy"), StandardOpenOption.READ, StandardOpenOption.DELETE_ON_CLOSE)) {
                for (long at = 0; at < copy.size(); at += Pack.BYTES) {
                    ByteBuffer part = DurableFiles.read(copy, at, Pack.BYTES);
                    hasher.update(part.duplicate());
                    blobs.put(stem + "." + parts++, part);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        blobs.put(stem + SEAL, UTF_8.encode(seal(parts, hasher)));
        blobs.list("", "").stream()
                .map(BlobStore.Blob::name)
                .filter(name -> name.compareTo(stem) < 0)
                .forEach(blobs::delete);
    }

    /** Deletes the file, which must be closed, and every copy of it. */
    public synchronized void discard() {
        blobs.list("", "").forEach(blob -> blobs.delete(blob.name()));
        Stream.of("", "-wal", "-shm").map(this::sibling).forEach(FileTree::delete);
    }

    private static String seal(int parts, MessageDigest hasher) {
        return parts + " " + Digest.finish(hasher);
    }

    private Path sibling(String suffix) {
        return file.resolveSibling(file.getFileName() + suffix);
    }
}
