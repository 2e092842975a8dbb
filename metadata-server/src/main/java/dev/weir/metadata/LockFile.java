package dev.weir.metadata;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.weir.content.Workers;
import dev.weir.objects.Digest;
import dev.weir.objects.JobId;
import dev.weir.objects.WeirException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The locks of an embedded store, each on one byte of one empty file. The kernel frees them when their process dies, so
 * none rests on a clock.
 *
 * <p>POSIX drops all of a process's locks on a file when it closes any descriptor of that file. So a JVM opens each
 * lock file once, however many times it opens the store.
 */
public final class LockFile implements AutoCloseable {
    /** A lock that this process holds. */
    public interface Held extends AutoCloseable {
        @Override
        void close();
    }

    private static final long JOURNAL = 0;
    private static final long OPENING = 1;
    private static final long HOSTS = 1L << 60;
    private static final long CLAIMS = 2L << 60;
    private static final long LONGEST_PAUSE_NANOS = 4_000_000;

    private static final Map<Path, LockFile> OPEN = new HashMap<>();

    private final Path file;
    private final FileChannel channel;
    private @Nullable FileLock presence;
    private int users;

    private LockFile(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    /**
     * Opens a store's lock file, and keeps other hosts out until it is closed. The indexes share memory between
     * processes, which does not work across a network file system.
     *
     * @param host equal for processes that run on one kernel
     */
    public static LockFile open(Path path, String host) throws IOException {
        Path file = path.resolveSibling(".").toRealPath().resolve(path.getFileName());
        synchronized (OPEN) {
            LockFile locks = OPEN.get(file);
            if (locks == null) {
                locks = new LockFile(
                        file,
                        FileChannel.open(
                                file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE));
                try {
                    locks.admit(host);
                } catch (IOException | RuntimeException e) {
                    locks.channel.close();
                    throw e;
                }
                OPEN.put(file, locks);
            }
            locks.users++;
            return locks;
        }
    }

    /** Each host shares a lock on a byte of its own, so a host is alone when it can lock all the others' bytes. */
    private void admit(String host) throws IOException {
        long mine = HOSTS + 1 + place(host);
        try (Held opening = lock(OPENING);
                FileLock below = channel.tryLock(HOSTS, mine - HOSTS, false);
                FileLock above = channel.tryLock(mine + 1, CLAIMS - mine - 1, false)) {
            if (below == null || above == null) {
                throw WeirException.conflict(
                        "the store in " + file.getParent() + " is in use on another host, and a"
                                + " store in a folder serves one host at a time. Wait for that command, or share the store with `weir serve`");
            }
            presence = channel.lock(mine, 1, true);
        }
    }

    /** Does some work if nobody else has the store open, and lets nobody in meanwhile. Says whether it did. */
    public boolean ifAlone(Runnable work) throws IOException {
        synchronized (OPEN) {
            try (Held opening = lock(OPENING)) {
                long mine = requireNonNull(presence).position();
                presence.release();
                try (FileLock sole = users == 1 ? channel.tryLock(mine, 1, false) : null) {
                    if (sole != null) {
                        work.run();
                    }
                    return sole != null;
                } finally {
                    presence = channel.lock(mine, 1, true);
                }
            }
        }
    }

    /** Waits until no other thread or process is reading or writing the journal's end. */
    public Held lockJournal() {
        return lock(JOURNAL);
    }

    /** Claims a job, unless another thread or process has. */
    public Optional<Held> tryClaim(JobId job) {
        return tryLock(CLAIMS + place(job.step() + "\n" + job.match()));
    }

    private static long place(String key) {
        return ByteBuffer.wrap(Digest.of(key.getBytes(UTF_8)).toBytes()).getLong() >>> 5;
    }

    /** Polls, because an interrupt during a blocking lock would close the channel under every other user. */
    private Held lock(long position) {
        for (long pause = 100_000; ; pause = Math.min(2 * pause, LONGEST_PAUSE_NANOS)) {
            Optional<Held> held = tryLock(position);
            if (held.isPresent()) {
                return held.get();
            }
            LockSupport.parkNanos(pause);
            if (Thread.currentThread().isInterrupted()) {
                throw Workers.interrupted();
            }
        }
    }

    private Optional<Held> tryLock(long position) {
        try {
            FileLock lock = channel.tryLock(position, 1, false);
            return lock == null ? Optional.empty() : Optional.of(() -> release(lock));
        } catch (OverlappingFileLockException heldInThisProcess) {
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void release(FileLock lock) {
        try {
            lock.release();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        synchronized (OPEN) {
            if (--users == 0) {
                OPEN.remove(file);
                try {
                    channel.close();
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        }
    }
}
