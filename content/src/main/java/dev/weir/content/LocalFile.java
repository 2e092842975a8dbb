package dev.weir.content;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.WeirException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;

/**
 * A file, link or empty folder as it was read: its content, and the stamp that it had from before the first byte to
 * after the last.
 */
public record LocalFile(FileStamp stamp, Content content) {
    private static final int ATTEMPTS = 3;

    /** The longest tick of the clock that Linux stamps files with. */
    private static final long TICK_NANOS = 10_000_000;

    /** Claims to have everything, so that a writer only hashes. */
    public static final PieceSink NOWHERE = new PieceSink() {
        @Override
        public boolean contains(Digest digest) {
            return true;
        }

        @Override
        public void add(Piece piece) {
            throw new IllegalStateException("a piece was added to a sink that has them all");
        }
    };

    /** Hashes a file that was seen with {@code stamp}, and stores nothing. */
    public static LocalFile hash(Path path, FileStamp stamp) {
        return store(path, stamp, NOWHERE, _ -> {});
    }

    /**
     * Stores a file that was seen with {@code stamp}. A file that changes meanwhile is read again, never kept torn.
     *
     * @param progress hears of each batch of bytes
     */
    public static LocalFile store(Path path, FileStamp stamp, PieceSink sink, LongConsumer progress) {
        FileStamp before = stamp;
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            // A second change within one tick leaves the stamp as it was. A small file is quicker read twice than
            // waited for.
            boolean fresh =
                    Math.abs(Instant.EPOCH.until(Instant.now(), ChronoUnit.NANOS) - before.changed()) < TICK_NANOS;
            boolean twice = fresh && before.size() <= Chunker.MAX;
            if (fresh && !twice) {
                LockSupport.parkNanos(TICK_NANOS);
            }
            Content content = read(path, before, sink, progress);
            boolean steady = !twice || read(path, before, NOWHERE, _ -> {}).equals(content);
            FileStamp after = FileStamp.of(path).orElseThrow(() -> vanished(path));
            if (steady && after.equals(before)) {
                return new LocalFile(after, content);
            }
            before = after;
        }
        throw WeirException.conflict(path + " keeps changing while it is read; try again once it is written");
    }

    private static WeirException vanished(Path path) {
        return WeirException.conflict(path + " vanished while it was being read");
    }

    private static Content read(Path path, FileStamp stamp, PieceSink sink, LongConsumer progress) {
        if (stamp.isSpecial()) {
            throw WeirException.invalid(path + " is a pipe, a socket or a device, and cannot be stored");
        }
        try {
            return switch (stamp.mode()) {
                case EMPTY_FOLDER -> Content.EMPTY_FOLDER;
                case LINK ->
                    ContentWriter.store(
                            sink, Files.readSymbolicLink(path).toString().getBytes(UTF_8), Content.Mode.LINK);
                case FILE, EXECUTABLE -> {
                    try (InputStream in = Files.newInputStream(path)) {
                        yield new ContentWriter(sink, stamp.size())
                                .writeAll(in, progress)
                                .finish(stamp.mode());
                    }
                }
            };
        } catch (NoSuchFileException _) {
            throw vanished(path);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
