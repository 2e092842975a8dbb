package dev.weir.cli;

import dev.weir.cli.output.Console;
import dev.weir.cli.output.Display;
import dev.weir.cli.output.OutcomeReport;
import dev.weir.client.ProjectLayout;
import dev.weir.client.Receipt;
import dev.weir.client.Revision;
import dev.weir.client.Settings;
import dev.weir.client.Status;
import dev.weir.client.Transaction;
import dev.weir.client.Weir;
import dev.weir.folder.FolderChanges;
import dev.weir.folder.Outcome;
import dev.weir.folder.ProjectFolder;
import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.Proposal;
import dev.weir.objects.propagation.Report;
import dev.weir.objects.propagation.Request;
import dev.weir.reports.Caveats;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What one command works on: a store and, if the command was given inside one that is tied to it, a project folder. */
final class Session implements AutoCloseable {
    private final Shell shell;
    private final Settings settings;
    private final Optional<String> chosenStore;
    private final Optional<ProjectLayout> project;
    private final Display progress;

    private @Nullable ProjectFolder folder;
    private @Nullable Weir bareStore;

    Session(Shell shell, Optional<String> storeOption) {
        this.shell = shell;
        this.settings = Settings.of(shell.environment());
        this.progress = new Display(shell.console());
        this.chosenStore = storeOption
                .or(() -> Optional.ofNullable(shell.environment().get("WEIR_STORE")))
                .filter(location -> !location.isEmpty())
                .map(location -> ProjectLayout.isAddress(location)
                        ? location
                        : path(location).toString());
        this.project = ProjectFolder.around(shell.directory())
                .filter(layout -> chosenStore.map(layout::isTiedTo).orElse(true));

        if ((chosenStore.isPresent() || project.isPresent())
                && isRemote()) { // Once the session has closed, nothing is running and this says nothing.
            Runtime.getRuntime().addShutdownHook(new Thread(progress::leaveRunning));
        }
    }

    Shell shell() {
        return shell;
    }

    Console console() {
        return shell.console();
    }

    Settings settings() {
        return settings;
    }

    Display progress() {
        return progress;
    }

    Optional<String> chosenStore() {
        return chosenStore;
    }

    Path path(String typed) {
        return shell.directory().resolve(typed);
    }

    /** An address as it is, or else a folder's whole path. */
    String place(String typed) {
        return ProjectLayout.isAddress(typed) ? typed : path(typed).normalize().toString();
    }

    Optional<Path> projectRoot() {
        return project.map(ProjectLayout::root);
    }

    Naming naming() {
        return new Naming(project.map(ProjectLayout::root).orElse(shell.directory()), shell.directory());
    }

    /** A command that needs the folder too asks for that first, so that the store is opened once. */
    Weir weir() {
        if (folder != null) {
            return folder.weir();
        }
        if (bareStore == null) {
            bareStore = Weir.open(location(), settings);
        }
        return bareStore;
    }

    private String location() {
        return chosenStore.or(() -> project.map(ProjectLayout::store)).orElseThrow(this::noProject);
    }

    boolean isRemote() {
        return ProjectLayout.isAddress(location());
    }

    Revision revision(Optional<String> moment) {
        return moment.isPresent() ? weir().at(moment.get()) : weir().latest();
    }

    /** Looks up what a command is about to show or read, and gives notice if it is held or deferred. */
    Revision.Resolved read(String reference, Revision revision) {
        Revision.Resolved resolved = naming().find(reference, revision::resolve);
        new Caveats(revision).notices(resolved.entries()).forEach(console()::notice);
        return resolved;
    }

    Optional<ProjectFolder> folder() {
        if (folder == null && project.isPresent()) {
            folder = ProjectFolder.open(project.get().root(), settings);
        }
        return Optional.ofNullable(folder);
    }

    ProjectFolder requireFolder() {
        return folder().orElseThrow(this::noProject);
    }

    private WeirException noProject() {
        return WeirException.invalid(chosenStore
                .map(store ->
                        "this command needs a project folder; `weir init --store " + store + "` ties one to that store")
                .orElse(shell.directory() + " is not in a Weir project; `weir init` makes one"));
    }

    List<Status> status(Request request) {
        return folder().map(here -> here.status(request)).orElseGet(() -> weir().status(request, Proposal.NONE));
    }

    /**
     * Commits a change straight to the store, and then brings its dependants and the folder's files into line.
     *
     * @param replaced the names whose files the change will overwrite or delete
     */
    Outcome change(Set<Name> replaced, Consumer<Transaction> change, String message, boolean propagate) {
        folder().ifPresent(here -> here.requireStored(replaced));
        Transaction transaction = weir().begin();
        change.accept(transaction);
        Receipt receipt = transaction.awaited(propagate).commit(message);
        if (folder != null) {
            return folder.follow(receipt, propagate, progress);
        }
        Report report = propagate ? weir().propagate(Request.dependingOn(receipt.names()), progress) : Report.NOTHING;
        return Outcome.of(receipt, report, FolderChanges.NONE);
    }

    /** Prints an outcome, and gives its exit code. */
    int report(Outcome outcome, boolean json) {
        progress.close();
        new OutcomeReport(console(), weir()).print(outcome, json);
        return !outcome.succeeded() ? Exit.FAILED : outcome.isHeld() ? Exit.HELD : Exit.DONE;
    }

    @Override
    public void close() {
        try (Weir store = bareStore;
                ProjectFolder opened = folder) {
            progress.close();
        }
    }
}
