package dev.weir.folder;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.weir.client.Revision;
import dev.weir.objects.Attributes;
import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.NamePattern;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Request;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Adds a step to the project and runs it. A step that does not work is taken out again, so a typo leaves no trap. */
final class Running {
    private final Workspace workspace;
    private final StepRequest command;
    private final String message;
    private final Progress progress;

    /** A step that has been stored, with what its key held before. */
    private record Added(String key, @Nullable Object replaced, Sync sync, Sync.Intake intake) {}

    Running(Workspace workspace, StepRequest command, String message, Progress progress) {
        this.workspace = workspace;
        this.command = command;
        this.message = message;
        this.progress = progress;
    }

    Outcome run() {
        Added added = workspace.baselines().exclusively(this::add);
        Outcome outcome = added.sync().finish(added.intake());
        if (!outcome.report().succeeded() && !(outcome.isHeld() && outcome.succeeded())) {
            workspace.baselines().exclusively(() -> {
                new RunFile(workspace.root()).replace(added.key(), added.replaced());
                Put put = new Put(Attributes.NONE, "Take out a step that failed", false);
                return new Putting(workspace, put, Progress.NONE).store(List.of(RunFile.NAME));
            });
        }
        return outcome;
    }

    private Added add() {
        FolderChanges refreshed = Checkout.of(workspace, Set.of(RunFile.NAME), Progress.NONE);
        if (!refreshed.complaints().isEmpty()) {
            throw WeirException.conflict(
                    RunFile.NAME + ": " + refreshed.complaints().getFirst().reason());
        }
        Revision revision = workspace.weir().latest();
        requireSources(new Workflows(workspace, revision).tracking(), revision);
        // Read first, since that refuses a link, through which the undoing below would write.
        RunFile file = new RunFile(workspace.root());
        Path path = RunFile.NAME.in(workspace.root());
        try {
            byte[] before = Files.exists(path) ? Files.readAllBytes(path) : null;
            try {
                return store(file);
            } catch (RuntimeException e) {
                if (before == null) {
                    Files.deleteIfExists(path);
                } else {
                    Files.write(path, before);
                }
                // The lines that a refusal names were never kept.
                throw e instanceof WeirException refusal && refusal.problem() == WeirException.Problem.INVALID
                        ? WeirException.invalid(String.valueOf(e.getMessage())
                                .replaceFirst("^" + Pattern.quote(RunFile.NAME.toString()) + ":\\d+: ", ""))
                        : e;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Added store(RunFile file) {
        String key = file.keyFor(command);
        Object replaced = file.replace(key, RunFile.describe(command));
        Request request = Request.neededFor(List.of(RunFile.stepName(key)));
        Sync sync = new Sync(workspace, request, message, Duration.ZERO, progress);
        return new Added(key, replaced, sync, sync.store());
    }

    private void requireSources(Tracking tracking, Revision revision) {
        for (List<NamePattern> sources : List.of(command.inputs(), command.code())) {
            for (NamePattern source : sources) {
                Name name = source.base();
                if (!Files.exists(name.in(workspace.root()), NOFOLLOW_LINKS)
                        && revision.within(name).isEmpty()
                        && !tracking.awaitsOutputs(name)) {
                    throw WeirException.notFound("there is no file " + name.in(workspace.root()));
                }
            }
        }
    }
}
