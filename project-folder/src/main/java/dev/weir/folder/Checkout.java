package dev.weir.folder;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import dev.weir.client.Revision;
import dev.weir.client.State;
import dev.weir.client.Status;
import dev.weir.content.Destination;
import dev.weir.content.FileStamp;
import dev.weir.content.LocalFile;
import dev.weir.content.Meter;
import dev.weir.content.ReadAhead;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.Progress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Writes the store's side of some comparisons into the folder. Files are prepared beside their places first and then
 * moved in, each only if the file there is still the one that was judged.
 */
final class Checkout {
    private record Prepared(Comparison comparison, Entry entry, Path temporary, FileStamp stamp) {}

    private final Workspace workspace;
    private final List<Entry> written = new ArrayList<>();

    private final List<Status> complaints = new ArrayList<>();

    Checkout(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Brings the files at or beneath some names up to the store's latest state. The folder must be locked. */
    static FolderChanges of(Workspace workspace, Set<Name> scopes, Progress progress) {
        Revision revision = workspace.weir().latest();
        Survey survey = new Survey(workspace, revision, Tracking.stored(workspace, revision), scopes);
        return new Checkout(workspace).apply(survey.judge(LocalFile.NOWHERE, Progress.NONE), progress);
    }

    FolderChanges apply(List<Comparison> comparisons, Progress progress) {
        List<Comparison> toWrite = new ArrayList<>();
        List<Comparison> toDelete = new ArrayList<>();
        for (Comparison comparison : comparisons) {
            comparison.complaint().ifPresent(complaints::add);
            switch (comparison.verdict()) {
                case DELETE -> toDelete.add(comparison);
                case WRITE -> toWrite.add(comparison);
                case SAME -> agree(comparison);
                default -> {}
            }
        }
        try {
            forgetAbsentFolders(toWrite);
            Clearing clearing = new Clearing(workspace, toDelete);
            List<Comparison> unwritten = new ArrayList<>();
            for (Comparison comparison : toWrite) {
                if (clearing.moveTo(comparison)) {
                    written.add(requireNonNull(comparison.stored()));
                } else {
                    unwritten.add(comparison);
                }
            }
            List<Name> deleted = clearing.finish();
            if (!unwritten.isEmpty()) {
                write(unwritten, progress);
            }
            written.sort(Comparator.comparing(Entry::name));
            return new FolderChanges(written, deleted, complaints);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void agree(Comparison same) {
        if (same.file() == null) {
            workspace.baselines().forget(same.name());
        } else if (same.baseline() == null
                || !same.baseline().content().equals(same.file().content())) {
            workspace.baselines().set(same.name(), new Baseline(same.file().content(), null));
        }
    }

    private void write(List<Comparison> comparisons, Progress progress) throws IOException {
        long total = 0;
        List<Content> contents = new ArrayList<>();
        for (Comparison comparison : comparisons) {
            Content content = requireNonNull(comparison.stored()).content();
            contents.add(content);
            total += content.size();
        }
        Destination destination = new Destination(
                workspace.root(), ReadAhead.of(workspace.weir().pieces(), contents), new Meter(total, progress));
        Deque<Prepared> prepared = new ArrayDeque<>();
        try {
            long newest = 0;
            for (Comparison comparison : comparisons) {
                Optional<Prepared> file = prepare(comparison, destination);
                file.ifPresent(prepared::add);
                newest = file.map(ready -> ready.stamp().modified()).orElse(newest);
            }
            // Once the clock has passed a file's time, any write by the user gives it another.
            long now = workspace.clock().after(newest);
            while (!prepared.isEmpty()) {
                moveIn(prepared.element(), now);
                prepared.remove();
            }
        } finally {
            for (Prepared unused : prepared) {
                Files.deleteIfExists(unused.temporary());
            }
        }
    }

    /** Once one file has brought an absent folder back, its other files must not look as if they had been deleted. */
    private void forgetAbsentFolders(List<Comparison> comparisons) {
        Set<Name> seen = new HashSet<>();
        boolean forgot = false;
        for (Comparison comparison : comparisons) {
            Name top = comparison.name();
            for (Name folder = top.parent();
                    !folder.isRoot() && seen.add(folder) && !Files.exists(folder.in(workspace.root()));
                    folder = folder.parent()) {
                top = folder;
            }
            if (!top.equals(comparison.name())) {
                Map<Name, Baseline> beneath = new HashMap<>();
                workspace.baselines().read(top, beneath);
                beneath.keySet().forEach(workspace.baselines()::forget);
                forgot |= !beneath.isEmpty();
            }
        }
        if (forgot) {
            workspace.baselines().keep();
        }
    }

    private Optional<Prepared> prepare(Comparison comparison, Destination destination) throws IOException {
        Entry entry = requireNonNull(comparison.stored());
        Path path = entry.name().in(workspace.root());
        try {
            if (entry.content().mode() != Content.Mode.EMPTY_FOLDER) {
                Path temporary = destination.prepare(entry.name(), entry.content(), entry.toString());
                return Optional.of(new Prepared(
                        comparison, entry, temporary, FileStamp.of(temporary).orElseThrow()));
            }
            destination.makeFolder(entry.name().parent());
            if (comparison.file() != null
                    && comparison.isAsJudgedIn(workspace.root())
                    && !Files.isDirectory(path, NOFOLLOW_LINKS)) {
                Files.delete(path);
            }
            destination.makeFolder(entry.name());
            workspace.baselines().set(entry.name(), new Baseline(entry.content(), null));
            written.add(entry);
        } catch (WeirException e) {
            if (e.problem() != WeirException.Problem.CONFLICT) {
                throw e;
            }
            complaints.add(comparison.status(State.CONFLICT, String.valueOf(e.getMessage())));
        }
        return Optional.empty();
    }

    private void moveIn(Prepared file, long now) throws IOException {
        Name name = file.entry().name();
        Path path = name.in(workspace.root());
        if (Files.isDirectory(path, NOFOLLOW_LINKS)
                ? !path.toFile().delete()
                : !file.comparison().isAsJudgedIn(workspace.root())) {
            Files.delete(file.temporary());
            complaints.add(file.comparison()
                    .status(State.CONFLICT, "something that is not stored is in its place, and was left alone"));
            return;
        }
        Files.move(file.temporary(), path, StandardCopyOption.ATOMIC_MOVE);
        long modified = file.stamp().modified();
        FileStamp stamp = FileStamp.of(path)
                .filter(moved -> moved.modified() == modified && modified < now)
                .orElse(null);
        workspace.baselines().set(name, new Baseline(file.entry().content(), stamp));
        written.add(file.entry());
    }
}
