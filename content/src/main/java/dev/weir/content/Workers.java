package dev.weir.content;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** The threads that hash, compress and write behind the caller's back. They never keep a program alive. */
public final class Workers {
    /** How many chunks or blocks to keep in flight for one stream. */
    static final int DEPTH = Math.min(8, Runtime.getRuntime().availableProcessors()) + 2;

    private static final ExecutorService POOL = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "weir-worker");
        thread.setDaemon(true);
        return thread;
    });

    private Workers() {}

    public static ExecutorService pool() {
        return POOL;
    }

    public static <T> Future<T> start(Callable<T> task) {
        return POOL.submit(task);
    }

    /** Waits for a task, and throws what it threw. */
    public static <T> T await(Future<T> task) {
        try {
            return task.get();
        } catch (InterruptedException _) {
            throw interrupted();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof RuntimeException unchecked) {
                throw unchecked;
            }
            if (e.getCause() instanceof IOException io) {
                throw new UncheckedIOException(io);
            }
            throw new IllegalStateException(e.getCause());
        }
    }

    /** What to throw when a wait is interrupted. The thread stays marked. */
    public static UncheckedIOException interrupted() {
        Thread.currentThread().interrupt();
        return new UncheckedIOException(new InterruptedIOException("interrupted"));
    }
}
