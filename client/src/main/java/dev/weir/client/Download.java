package dev.weir.client;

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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes a stored file or folder to a place of the user's choice, and nothing outside that place. */
public final class Download {
    private final Weir weir;
    private final Path folder;
    private final Map<Name, Entry> files = new LinkedHashMap<>();

    /** A folder's files go beneath {@code destination}. A file goes there, or into it if that is a folder. */
    public Download(Weir weir, Revision.Resolved resolved, Path destination) {
        this.weir = weir;
        Path place = destination.toAbsolutePath();
        boolean into = resolved.isFolder() || Files.isDirectory(place);
        this.folder = into ? place : place.resolveSibling("");
        for (Entry entry : resolved.entries()) {
            if (resolved.isFolder()) {
                files.put(entry.name().rebase(resolved.name(), Name.ROOT), entry);
            } else {
                files.put(Name.ROOT.child(into ? entry.name().fileName() : String.valueOf(place.getFileName())), entry);
            }
        }
    }

    /** Writes the files. Unless {@code force} is set, it first makes sure that no unstored bytes are in the way. */
    public List<Entry> write(boolean force, Progress progress) {
        long total = 0;
        for (Map.Entry<Name, Entry> file : files.entrySet()) {
            requireReplaceable(file.getKey().in(folder), file.getValue(), force);
            total += file.getValue().content().size();
        }
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            Destination destination = new Destination(
                    folder,
                    ReadAhead.of(
                            weir.pieces(),
                            files.values().stream().map(Entry::content).toList()),
                    new Meter(total, progress));
            for (Map.Entry<Name, Entry> file : files.entrySet()) {
                destination.replace(
                        file.getKey(),
                        file.getValue().content(),
                        file.getValue().toString());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return List.copyOf(files.values());
    }

    private void requireReplaceable(Path path, Entry entry, boolean force) {
        FileStamp there = FileStamp.of(path).orElse(null);
        if (there == null || entry.content().mode() == Content.Mode.EMPTY_FOLDER) {
            return;
        }
        if (there.isFolder() || there.isSpecial()) {
            throw WeirException.conflict("cannot write " + entry + " to " + path + ": it is "
                    + (there.isFolder() ? "a folder" : "a pipe or a device; use `weir cat`"));
        }
        if (!force && !weir.contains(LocalFile.hash(path, there).content())) {
            throw WeirException.conflict(
                    path + " holds bytes that are not stored; `weir put` keeps them, and --force overwrites them");
        }
    }
}
