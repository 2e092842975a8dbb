package dev.weir.node;

import dev.weir.client.Receipt;
import dev.weir.content.Workers;
import dev.weir.engine.Engine;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Report;
import dev.weir.objects.propagation.Request;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * On a server, brings results up to date behind every commit, with no client connected. Commits only wake it: what is
 * stale follows from the store, so it starts by looking at everything.
 */
public final class Follower {
    /** How long a client that said it would ask for the reruns has to do so. */
    private static final long GRACE_NANOS = 2_000_000_000;

    private static final long FIRST_PAUSE_NANOS = 500_000_000;
    private static final long LONGEST_PAUSE_NANOS = 30_000_000_000L;
    private static final long REST_NANOS = 10_000_000;
    private static final int MOST_NAMES = 10_000;

    private final Engine engine;
    private final Set<Name> changed = new HashSet<>();
    private String author = "weir";
    private long due;
    private long pausedUntil;
    private boolean urgent;
    private int clientRequests;
    private @Nullable Thread thread;

    Follower(Engine engine) {
        this.engine = engine;
    }

    /** {@code problems} hears of each wave that could not be finished, and will be tried again. */
    public synchronized void start(Progress progress, Consumer<RuntimeException> problems) {
        thread = new Thread(() -> follow(progress, problems), "weir-follower");
        thread.start();
        pausedUntil = System.nanoTime();
        add(List.of(Name.ROOT), true);
    }

    /** Returns once its wave has stopped. */
    public void stop() {
        Thread running;
        synchronized (this) {
            running = thread;
            thread = null;
        }
        if (running != null) {
            running.interrupt();
            try {
                running.join();
            } catch (InterruptedException _) {
                throw Workers.interrupted();
            }
        }
    }

    synchronized void note(String by, Receipt receipt, boolean awaited) {
        if (thread != null) {
            author = by;
            add(receipt.names(), !awaited);
        }
    }

    private synchronized void add(Collection<Name> names, boolean now) {
        if (thread == null || names.isEmpty()) {
            return;
        }
        boolean wasIdle = changed.isEmpty();
        due = wasIdle ? System.nanoTime() + GRACE_NANOS : due;
        changed.addAll(names);
        if (changed.size() > MOST_NAMES) {
            changed.clear();
            changed.add(Name.ROOT);
        }
        if (wasIdle || (now && !urgent)) {
            urgent |= now;
            notifyAll();
        }
    }

    /** Runs a client's own request. What that covers is no longer this one's to do, unless it fails. */
    Report attend(Request request, String by, Progress progress) {
        List<Name> left = begin(request);
        try {
            Report report = engine.propagate(request, by, progress);
            left.clear();
            if (request.scope() == Request.Scope.NEEDED_FOR) {
                report.jobs().forEach(job -> job.outputs().forEach(output -> left.add(output.base())));
            }
            return report;
        } finally {
            end(left);
        }
    }

    private synchronized List<Name> begin(Request request) {
        clientRequests++;
        List<Name> covered = new ArrayList<>();
        if (!changed.isEmpty() && request.scope() != Request.Scope.NEEDED_FOR) {
            Set<Name> scope =
                    request.scope() == Request.Scope.EVERYTHING ? Set.of(Name.ROOT) : new HashSet<>(request.names());
            changed.stream().filter(name -> name.isWithinAny(scope)).forEach(covered::add);
            covered.forEach(changed::remove);
        }
        return covered;
    }

    private synchronized void end(List<Name> left) {
        clientRequests--;
        add(left, false);
    }

    private void follow(Progress progress, Consumer<RuntimeException> problems) {
        long pause = FIRST_PAUSE_NANOS;
        for (Optional<Work> next = await(); next.isPresent(); next = await()) {
            try {
                Request request = Request.dependingOn(next.get().names).withoutRetries();
                if (engine.concerns(request)) {
                    engine.propagate(request, next.get().author, progress);
                } else {
                    rest();
                }
                pause = FIRST_PAUSE_NANOS;
            } catch (RuntimeException e) {
                if (retryAfter(pause, next.get())) {
                    problems.accept(e);
                }
                pause = Math.min(2 * pause, LONGEST_PAUSE_NANOS);
            }
        }
    }

    /** Commits that feed no step may come by the thousand, and are then looked at together. */
    private synchronized void rest() {
        pausedUntil = System.nanoTime() + REST_NANOS;
    }

    private synchronized boolean retryAfter(long pause, Work work) {
        pausedUntil = System.nanoTime() + pause;
        add(work.names, true);
        return thread != null;
    }

    private record Work(List<Name> names, String author) {}

    /** Nothing, once it has been stopped. */
    private synchronized Optional<Work> await() {
        try {
            while (Thread.currentThread().equals(thread)) {
                long now = System.nanoTime();
                long wait = Math.max(pausedUntil - now, urgent ? 0 : clientRequests > 0 ? GRACE_NANOS : due - now);
                if (changed.isEmpty()) {
                    urgent = false;
                    wait();
                } else if (wait > 0) {
                    TimeUnit.NANOSECONDS.timedWait(this, wait);
                } else {
                    Work work = new Work(List.copyOf(changed), author);
                    changed.clear();
                    urgent = false;
                    return Optional.of(work);
                }
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
        return Optional.empty();
    }
}
