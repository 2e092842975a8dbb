package dev.weir.server.projects;

import dev.weir.client.Role;
import dev.weir.engine.execution.Site;
import dev.weir.node.Caller;
import dev.weir.node.Store;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.JobReport;
import dev.weir.objects.propagation.Progress;
import dev.weir.server.rpc.Log;
import dev.weir.server.rpc.Meters;
import dev.weir.server.slurm.JobBoard;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** The projects that a metadata server has open. A standby has them open too, so that it can take over at once. */
public final class Projects implements AutoCloseable {
    /** One project, and the batch jobs that it waits for. */
    public record Project(Shelf.Opened parts, JobBoard board) {
        public Store store() {
            return parts.store();
        }
    }

    private final Map<String, Project> open = new ConcurrentHashMap<>();
    private final Set<String> followed = ConcurrentHashMap.newKeySet();
    private final Shelf shelf;
    private final BiFunction<String, JobBoard, Site> sites;
    private final Meters meters;
    private final Log log;
    private volatile boolean leading;

    public Projects(Shelf shelf, BiFunction<String, JobBoard, Site> sites, Meters meters, Log log) {
        this.shelf = shelf;
        this.sites = sites;
        this.meters = meters;
        this.log = log;
        meters.gauge("weir.leading", () -> leading ? 1 : 0);
    }

    Shelf shelf() {
        return shelf;
    }

    /** For a call, which only the leader answers. */
    public Project get(String name) {
        requireLeading();
        Project project = open.get(name);
        if (project == null && !shelf.has(name)) {
            throw WeirException.notFound(
                    "this server has no project " + name + "; `weir init --store ADDRESS` makes it");
        }
        return project != null && followed.contains(name) ? project : take(name);
    }

    private void requireLeading() {
        if (!leading) {
            throw WeirException.unavailable("it does not lead: it is a standby, or has lost ZooKeeper");
        }
    }

    synchronized void create(String name, Caller caller) {
        requireLeading();
        if (!shelf.has(name)) {
            caller.role().require(Role.ADMIN, "make the project " + name);
            try {
                shelf.create(name);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            log.info("project-made", "project", name, "by", caller.author());
        }
    }

    /** Opens a project and, on the leader, starts its reruns. */
    private Project take(String name) {
        Project project = open.computeIfAbsent(name, this::open);
        synchronized (followed) {
            if (leading && followed.add(name)) {
                project.store()
                        .follower()
                        .start(progressOf(name), problem -> log.warn("wave-failed", problem, "project", name));
            }
        }
        return project;
    }

    private Project open(String name) {
        JobBoard board = new JobBoard();
        try {
            Project project = new Project(shelf.open(name, sites.apply(name, board)), board);
            meters.gauge("weir.commits", project.store().server()::position, "project", name);
            return project;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Progress progressOf(String project) {
        return new Progress() {
            @Override
            public void finished(JobReport report) {
                String action = report.action().name().toLowerCase(Locale.ROOT);
                meters.count("weir.jobs", "project", project, "action", action);
                log.info("job", "project", project, "job", report.job(), "action", action);
            }
        };
    }

    public void setLeading(boolean leads) {
        synchronized (followed) {
            leading = leads;
            if (!leads) {
                open.values().forEach(project -> project.store().follower().stop());
                followed.clear();
            }
        }
    }

    /** Opens the projects that no call has, and starts their reruns. */
    public void discover() {
        each(shelf.names(), name -> {
            if (open.containsKey(name) || shelf.has(name)) {
                take(name);
            }
        });
    }

    /** The leader hands commits to the targets, and a standby reads them. */
    public void keepUp() {
        each(open.keySet(), name -> {
            Project project = take(name);
            if (leading) {
                project.parts.feed().run();
            } else {
                project.store().server().latest();
            }
        });
    }

    public void checkpoint() {
        each(
                leading ? open.keySet() : Set.of(),
                name -> take(name).parts.checkpoint().run());
    }

    /** One project's trouble stops no other's turn. */
    private static void each(Collection<String> names, Consumer<String> work) {
        RuntimeException first = null;
        for (String name : names) {
            try {
                work.accept(name);
            } catch (RuntimeException e) {
                first = first == null ? e : first;
            }
        }
        if (first != null) {
            throw first;
        }
    }

    @Override
    public void close() {
        setLeading(false);
        open.values().forEach(project -> project.store().close());
    }
}
