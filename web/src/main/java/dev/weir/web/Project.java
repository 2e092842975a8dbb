package dev.weir.web;

import dev.weir.client.Receipt;
import dev.weir.client.Weir;
import dev.weir.folder.ProjectFolder;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Report;
import dev.weir.objects.propagation.Request;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** The store behind the server, with its states, and the actions that run steps behind a page's back. */
final class Project implements AutoCloseable {

    private final Weir weir;
    private final String name;
    private final Optional<ProjectFolder> folder;
    private final ExecutorService actions = Executors.newSingleThreadExecutor();
    private final Surveyor surveyor;
    private final AtomicInteger pending = new AtomicInteger();

    private volatile String lastProblem = "";

    Project(Weir weir, Optional<ProjectFolder> folder, String name) {
        this.name = name;
        this.weir = weir;
        this.folder = folder;
        this.surveyor = new Surveyor(weir, folder);
    }

    Weir weir() {
        return weir;
    }

    String name() {
        return name;
    }

    Surveyor surveyor() {
        return surveyor;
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
                surveyor.look();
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
        surveyor.close();
    }
}
