package dev.weir.server;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.weir.server.rpc.Log;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** Work that a server repeats. A failure is logged when it starts and when it ends, and stops nothing. */
final class Chores implements AutoCloseable {
    private final ScheduledExecutorService threads =
            Executors.newScheduledThreadPool(3, task -> new Thread(task, "weir-chore"));
    private final Log log;

    Chores(Log log) {
        this.log = log;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The chore catches its own failures.
    void every(Duration rest, String name, Runnable chore) {
        AtomicBoolean failing = new AtomicBoolean();
        threads.scheduleWithFixedDelay(
                () -> {
                    try {
                        chore.run();
                        if (failing.getAndSet(false)) {
                            log.info("chore-recovered", "chore", name);
                        }
                    } catch (RuntimeException e) {
                        if (!failing.getAndSet(true) && !threads.isShutdown()) {
                            log.warn("chore-failed", e, "chore", name);
                        }
                    }
                },
                0,
                rest.toMillis(),
                TimeUnit.MILLISECONDS);
    }

    @Override
    public void close() {
        threads.shutdownNow();
        if (!Uninterruptibles.awaitTerminationUninterruptibly(threads, 10, TimeUnit.SECONDS)) {
            log.info("chore-abandoned");
        }
    }
}
