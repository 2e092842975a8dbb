package dev.weir.folder;

import dev.weir.client.ProjectLayout;
import dev.weir.client.Receipt;
import dev.weir.client.Revision;
import dev.weir.client.Settings;
import dev.weir.client.Status;
import dev.weir.client.Weir;
import dev.weir.content.LocalFile;
import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.Declarations;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Report;
import dev.weir.objects.propagation.Request;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A folder of working files that is tied to a store. It never destroys bytes that the store does not have, and any
 * number of processes may work in it at once.
 */
public final class ProjectFolder implements AutoCloseable {
    private final Workspace workspace;

    private ProjectFolder(Workspace workspace) {
        this.workspace = workspace;
    }

    /**
     * Makes a folder a project, unless it is one.
     *
     * @param store a store to tie it to, which is made if need be; null for one of the folder's own
     */
    public static ProjectFolder init(Path folder, @Nullable String store, Settings settings) {
        try {
            ProjectLayout layout = new ProjectLayout(
                    Files.createDirectories(folder.toAbsolutePath()).toRealPath());
            String location = store == null ? layout.store() : ProjectLayout.storeOf(store);
            if (layout.exists() && !layout.hasLostItsStore() && !layout.isTiedTo(location)) {
                throw WeirException.conflict(layout.root() + " is already tied to the store " + layout.store());
            }
            boolean own = location.equals(layout.ownStore().toString());
            if (!own) {
                requireOutside(layout.root(), location);
            }
            if (!own && store == null && layout.hasLostItsStore()) {
                throw WeirException.notFound("the store " + location
                        + " is gone; `weir init --store PLACE` ties this folder to where it is now");
            }
            Weir.create(location, settings).close();
            GitGuard.shield(layout.state());
            if (own) {
                GitGuard.shield(layout.ownStore());
            } else {
                Files.writeString(layout.storeNote(), location + "\n");
            }
            return open(layout.root(), settings);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void requireOutside(Path root, String store) {
        if (!ProjectLayout.isAddress(store) && Path.of(store).startsWith(root)) {
            throw WeirException.invalid("the store " + store + " cannot lie among the project's own files");
        }
    }

    /** The project that a folder lies in, found upward as git does. */
    public static Optional<ProjectLayout> around(Path folder) {
        for (Path root = folder.toAbsolutePath(); root != null; root = root.getParent()) {
            ProjectLayout layout = new ProjectLayout(root);
            if (layout.exists()) {
                return Optional.of(layout);
            }
        }
        return Optional.empty();
    }

    public static ProjectFolder open(Path root, Settings settings) {
        Weir weir = Weir.open(root.toString(), settings);
        try {
            ProjectLayout layout = new ProjectLayout(root.toRealPath());
            if (!Files.isDirectory(layout.state())) {
                GitGuard.shield(layout.state());
            }
            GitGuard.ignore(layout);
            Baselines baselines = new Baselines(layout.state().resolve("files.db"));
            return new ProjectFolder(new Workspace(
                    layout.root(), weir, baselines, new FileClock(layout.state().resolve("clock"))));
        } catch (IOException e) {
            weir.close();
            throw new UncheckedIOException(e);
        } catch (RuntimeException e) {
            weir.close();
            throw e;
        }
    }

    public Path root() {
        return workspace.root();
    }

    /** The folder's store, which closes with it. */
    public Weir weir() {
        return workspace.weir();
    }

    /** Refuses a place for a store that lies in this folder. */
    public void requireOutside(String store) {
        requireOutside(root(), store);
    }

    /** Ties the folder to another store once {@code copying} has filled that. No sync gets in between. */
    public <T> T retie(String store, Supplier<T> copying) {
        return workspace.baselines().exclusively(() -> {
            T copied = copying.get();
            try {
                Files.writeString(new ProjectLayout(root()).storeNote(), store + "\n");
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return copied;
        });
    }

    /** Stores every changed source, brings the request's outputs up to date, and writes the store's news out. */
    public Outcome sync(Request request, String message, Progress progress) {
        return new Sync(workspace, request, message, Duration.ZERO, progress).run();
    }

    /** As {@link Weir#declarations(Set, Proposal)}, of the workflow files as the folder has them now. */
    public Declarations declarations(Set<Name> around) {
        return new Workflows(workspace, weir().latest()).trackingAround(around).declarations();
    }

    /** What {@link #sync} would do. It changes nothing. */
    public Preview preview(Request request) {
        return FolderStatus.preview(workspace, request);
    }

    /** As {@link Weir#status(Request, Proposal)}, with the folder's own changes. It never waits for a step or a sync. */
    public List<Status> status(Request request) {
        return FolderStatus.of(workspace, request);
    }

    /** Stores files and folders of the project. A folder is tracked from then on. */
    public Outcome put(List<Name> names, Put put, Progress progress) {
        Receipt receipt = workspace.baselines().exclusively(() -> new Putting(workspace, put, progress).store(names));
        return follow(receipt, put.propagate() ? names : List.of(), new HashSet<>(), progress);
    }

    /**
     * Follows up a commit that was made straight to the store: runs what depends on it, if asked to, and updates the
     * files.
     */
    public Outcome follow(Receipt receipt, boolean propagate, Progress progress) {
        return follow(receipt, propagate ? receipt.names() : List.of(), new HashSet<>(receipt.names()), progress);
    }

    /** Runs what depends on {@code changed}, and then updates {@code names} and the files of the steps that ran. */
    private Outcome follow(Receipt receipt, List<Name> changed, Set<Name> names, Progress progress) {
        Report report = Report.NOTHING;
        if (!changed.isEmpty()) {
            report = weir().propagate(Request.dependingOn(changed), progress);
            report = Unstored.behind(workspace, report).map(report::noting).orElse(report);
        }
        names.addAll(report.withdrawn());
        report.jobs().forEach(job -> job.outputs().forEach(output -> names.add(output.base())));
        FolderChanges changes = names.isEmpty()
                ? FolderChanges.NONE
                : workspace.baselines().exclusively(() -> Checkout.of(workspace, names, progress));
        return Outcome.of(receipt, report, changes);
    }

    /**
     * Refuses if a file at or beneath one of these names has changes that are not stored. A command that is about to
     * replace or remove them asks first, so that it does not leave a conflict.
     */
    public void requireStored(Set<Name> names) {
        Revision revision = weir().latest();
        Survey survey = new Survey(workspace, revision, Tracking.stored(workspace, revision), names);
        for (Comparison file : survey.judge(LocalFile.NOWHERE, Progress.NONE)) {
            if (file.file() != null
                    && Set.of(Verdict.STORE, Verdict.EDITED, Verdict.CONFLICT).contains(file.verdict())) {
                throw WeirException.conflict(file.name() + " has changes that are not stored; `weir put "
                        + file.name().asArgument() + "` keeps them"
                        + (file.stored() == null
                                ? ""
                                : ", and `weir get --force " + file.name().asArgument() + "` drops them"));
            }
        }
    }

    /** Refuses a rename that this folder's files could not follow. */
    public void requireMovable(Name from, Name to) {
        new Renaming(workspace, from, to).check();
    }

    /** Refuses if a workflow file has changes that are not stored, for a command that would go by the stored one. */
    public void requireWorkflowsStored() {
        Set<Name> changed = new Workflows(workspace, weir().latest()).changed().keySet();
        if (!changed.isEmpty()) {
            throw WeirException.conflict(
                    changed.iterator().next() + " has changes that are not stored; run `weir sync` first");
        }
    }

    /** Writes stored files to their own places. Unless {@code force} is set, it refuses to overwrite unstored bytes. */
    public FolderChanges get(Revision.Resolved resolved, boolean force, Progress progress) {
        return workspace.baselines().exclusively(() -> Getting.get(workspace, resolved, force, progress));
    }

    /** Runs a command as a step that {@link #sync} keeps up to date from then on. */
    public Outcome run(StepRequest command, String message, Progress progress) {
        return new Running(workspace, command, message, progress).run();
    }

    /** A file counts as written once it has not changed for {@code rest}. */
    public Watcher watcher(Request request, Duration rest) {
        return new Watcher(workspace, request, rest);
    }

    @Override
    public void close() {
        try (Weir weir = workspace.weir()) {
            workspace.baselines().close();
        }
    }
}
