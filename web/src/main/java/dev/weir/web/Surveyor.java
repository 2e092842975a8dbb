package dev.weir.web;

import static java.util.Objects.requireNonNull;

import dev.weir.client.Event;
import dev.weir.client.Revision;
import dev.weir.client.State;
import dev.weir.client.Status;
import dev.weir.client.Weir;
import dev.weir.folder.ProjectFolder;
import dev.weir.objects.Entry;
import dev.weir.objects.JobId;
import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.Proposal;
import dev.weir.objects.propagation.Request;
import java.io.File;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a project's states at hand. Working them out runs the steps' {@code tools} lines, so while a page polls, that is
 * done only when a glance shows a change, or to hear of new tools.
 */
final class Surveyor implements AutoCloseable {
    private static final long GLANCE_NANOS = 1_500_000_000;
    private static final long TOOLS_NANOS = 60_000_000_000L;
    private static final int RECENT = 12;
    private static final int FEW = Asked.PAGE;
    private static final List<State> URGENCY = List.of(
            State.HELD,
            State.FAILED,
            State.CONFLICT,
            State.EDITED,
            State.BLOCKED,
            State.MODIFIED,
            State.STALE,
            State.DEFERRED);

    /**
     * All that takes a look at the whole project.
     *
     * @param states in name order
     * @param attention the objects that are not current, the most urgent first
     */
    record Survey(
            long commit,
            long taken,
            Map<Name, Status> states,
            Map<State, Integer> counts,
            List<Status> attention,
            List<JobId> running,
            List<Event> recent,
            String problem) {}

    private final Weir weir;
    private final Optional<ProjectFolder> folder;
    private final ExecutorService background = Executors.newSingleThreadExecutor();
    private final AtomicBoolean refreshing = new AtomicBoolean();
    private volatile @Nullable Survey survey;
    private volatile long refreshed;

    /** What a glance showed just before the survey was taken; null if there was none. */
    private @Nullable List<Object> seen;

    Surveyor(Weir weir, Optional<ProjectFolder> folder) {
        this.weir = weir;
        this.folder = folder;
    }

    /** Never older than the latest commit. Files and running steps are looked at again in the background. */
    Survey survey() {
        Survey known = survey;
        long commit = weir.latest().commit();
        if (known == null || known.commit != commit) {
            return lookUnlessAt(commit);
        }
        if (System.nanoTime() - refreshed > GLANCE_NANOS && refreshing.compareAndSet(false, true)) {
            background.execute(() -> {
                try {
                    refresh();
                } finally {
                    refreshing.set(false);
                }
            });
        }
        return known;
    }

    /** Has at least the states of these names. After a commit, a few are quicker to work out than a survey. */
    Map<Name, Status> statesOf(Collection<Name> names) {
        Survey known = survey;
        if (names.size() > FEW
                || (known != null && known.commit == weir.latest().commit())) {
            return survey().states;
        }
        return byName(names.isEmpty() ? List.of() : states(Request.neededFor(List.copyOf(names)), _ -> {}));
    }

    /** A workflow file that is half edited must not take the history away. */
    private List<Status> states(Request request, Consumer<String> problems) {
        try {
            return folder.map(here -> here.status(request)).orElseGet(() -> weir.status(request, Proposal.NONE));
        } catch (WeirException e) {
            problems.accept(String.valueOf(e.getMessage()));
            return weir.status(request, Proposal.NONE);
        }
    }

    private static Map<Name, Status> byName(List<Status> states) {
        Map<Name, Status> byName = new LinkedHashMap<>();
        states.forEach(status -> byName.put(status.name(), status));
        return byName;
    }

    /** Requests that have waited for one look share it. */
    private synchronized Survey lookUnlessAt(long commit) {
        Survey known = survey;
        return known != null && known.commit == commit ? known : look();
    }

    private synchronized void refresh() {
        Survey known = requireNonNull(survey);
        List<Object> now = glance();
        if (!now.equals(seen)
                || System.nanoTime() - known.taken > TOOLS_NANOS
                || !running(known.attention).equals(known.running)) {
            look();
        }
        seen = now;
        refreshed = System.nanoTime();
    }

    /** The files that differ from the store, each with its time and size so that a second edit shows. */
    private List<Object> glance() {
        List<Object> signs = new ArrayList<>();
        try {
            // This request has no steps, so nothing runs.
            folder.ifPresent(here -> here.status(Request.dependingOn(List.of())).stream()
                    .filter(status -> status.state() != State.CURRENT)
                    .forEach(status -> {
                        File file = status.name().in(here.root()).toFile();
                        signs.add(List.of(status, file.lastModified(), file.length()));
                    }));
        } catch (WeirException e) {
            signs.add(String.valueOf(e.getMessage()));
        }
        return signs;
    }

    /** No job can be running while everything is current. */
    private List<JobId> running(List<Status> attention) {
        return attention.isEmpty() ? List.of() : weir.running();
    }

    synchronized Survey look() {
        Revision latest = weir.latest();
        Survey known = survey;
        StringBuilder problem = new StringBuilder();
        Map<Name, Status> byName = byName(states(Request.everything(), problem::append));
        Map<State, Integer> counts = new EnumMap<>(State.class);
        byName.values().forEach(status -> counts.merge(status.state(), 1, Integer::sum));
        List<Status> attention = byName.values().stream()
                .filter(status -> status.state() != State.CURRENT)
                .sorted(Comparator.comparingInt(status -> URGENCY.indexOf(status.state())))
                .toList();
        List<Event> recent = known != null && known.commit == latest.commit() ? known.recent : events(latest, RECENT);
        Survey fresh = new Survey(
                latest.commit(),
                System.nanoTime(),
                byName,
                counts,
                attention,
                running(attention),
                recent,
                problem.toString());
        seen = null;
        refreshed = fresh.taken;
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

    @Override
    public void close() {
        background.shutdownNow();
    }
}
