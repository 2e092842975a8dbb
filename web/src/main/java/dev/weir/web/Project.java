package dev.weir.web;

import dev.weir.client.Event;
import dev.weir.client.Receipt;
import dev.weir.client.Revision;
import dev.weir.client.Status;
import dev.weir.client.Weir;
import dev.weir.folder.ProjectFolder;
import dev.weir.objects.Entry;
import dev.weir.objects.JobId;
import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Report;
import dev.weir.objects.propagation.Request;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The store behind the server, with its states kept at hand, and the actions that run steps behind a page's back. */
final class Project implements AutoCloseable {
    private static final long FRESH_NANOS = 1_500_000_000;
    private static final int RECENT = 12;

    /** All that takes a look at the whole project. */
    record Survey(
            long commit,
            long taken,
            NavigableMap<Name, Status> states,
            List<JobId> running,
            List<Event> recent,
            String problem) {}

    private final Weir weir;
    private final String name;
    private final Optional<ProjectFolder> folder;
    private final ExecutorService actions = Executors.newSingleThreadExecutor();
    private final ExecutorService surveys = Executors.newSingleThreadExecutor();
    private final AtomicInteger pending = new AtomicInteger();
    private final AtomicBoolean surveying = new AtomicBoolean();
    private volatile @Nullable Survey survey;
    private volatile String lastProblem = "";

    Project(Weir weir, Optional<ProjectFolder> folder, String name) {
        this.name = name;
        this.weir = weir;
        this.folder = folder;
    }

    Weir weir() {
        return weir;
    }

    String name() {
        return name;
    }

    /** Never older than the latest commit. Files and running steps are looked at again in the background. */
    Survey survey() {
        Survey known = survey;
        if (known == null || known.commit != weir.latest().commit()) {
            return look();
        }
        if (System.nanoTime() - known.taken > FRESH_NANOS && surveying.compareAndSet(false, true)) {
            surveys.execute(() -> {
                try {
                    look();
                } finally {
                    surveying.set(false);
                }
            });
        }
        return known;
    }

    /** A workflow file that is half edited must not take the history away. */
    synchronized Survey look() {
        Revision latest = weir.latest();
        Survey known = survey;
        String problem = "";
        List<Status> states;
        try {
            states = folder.map(here -> here.status(Request.everything())).orElseGet(weir::status);
        } catch (WeirException e) {
            problem = String.valueOf(e.getMessage());
            states = weir.status();
        }
        NavigableMap<Name, Status> byName = new TreeMap<>();
        states.forEach(status -> byName.put(status.name(), status));
        List<Event> recent = known != null && known.commit == latest.commit() ? known.recent : events(latest, RECENT);
        Survey fresh = new Survey(latest.commit(), System.nanoTime(), byName, weir.running(), recent, problem);
        survey = fresh;
        return fresh;
    }

    /** The project's newest events, under names that can be looked up. */
    List<Event> events(Revision latest, int limit) {
        UnaryOperator<Entry> names = weir.presentNames();
        return latest.log(".", limit).stream()
                .map(event -> new Event(event.type(), names.apply(event.entry()), event.commit(), event.note()))
                .toList();
    }

    boolean isBusy() {
        return pending.get() > 0;
    }

    String lastProblem() {
        return lastProblem;
    }

    /** Runs what depends on a commit, and updates the folder's files. */
    Report follow(Receipt receipt) {
        return folder.map(here -> here.follow(receipt, true, Progress.NONE).report())
                .orElseGet(() -> weir.followUp(receipt).report());
    }

    /** Makes a result exact, and then all that is built on it. In a project folder this is a sync. */
    void rerun(Name name) {
        later(() -> {
            for (Request request : List.of(
                    Request.neededFor(List.of(name)).exactly(),
                    Request.dependingOn(List.of(name)).exactly())) {
                folder.ifPresentOrElse(
                        here -> here.sync(request, "", Progress.NONE), () -> weir.propagate(request, Progress.NONE));
            }
        });
    }

    void later(Runnable action) {
        pending.incrementAndGet();
        lastProblem = "";
        actions.execute(() -> {
            try {
                action.run();
                look();
            } catch (RuntimeException e) {
                lastProblem = String.valueOf(e.getMessage());
            } finally {
                pending.decrementAndGet();
            }
        });
    }

    @Override
    public void close() {
        actions.shutdownNow();
        surveys.shutdownNow();
    }
}
