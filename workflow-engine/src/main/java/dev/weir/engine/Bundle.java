package dev.weir.engine;

import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.Entry;
import dev.weir.objects.FolderPin;
import dev.weir.objects.Name;
import dev.weir.objects.Pin;
import dev.weir.versioning.Draft;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The files under one declared name: a single file, or all of a folder's. Bundles are compared by identity. */
final class Bundle {
    private final Name name;
    private final List<Artifact> files;
    private final Digest digest;

    Bundle(Name name, List<Artifact> files) {
        this.name = name;
        this.files = files;
        NavigableMap<Name, Content> contents = new TreeMap<>();
        files.forEach(file -> contents.put(file.name(), file.content()));
        this.digest = FolderPin.digestOf(contents);
    }

    Name name() {
        return name;
    }

    List<Artifact> files() {
        return files;
    }

    /** Covers each file's name, mode and content. */
    Digest digest() {
        return digest;
    }

    boolean isFile() {
        return files.size() == 1 && files.getFirst().name().equals(name);
    }

    boolean isPublished() {
        for (Artifact file : files) {
            if (file.entry().isEmpty()) {
                return false;
            }
        }
        return true;
    }

    /** Whether an earlier run's pin stood for the same files. */
    boolean matches(Pin pin) {
        return pin instanceof FolderPin folder
                ? folder.digest().equals(digest)
                : isFile() && files.getFirst().content().equals(((Entry) pin).content());
    }

    /** Records these files. A folder is what the draft leaves there, but for the files in which the two differ. */
    Pin pin(Draft draft) {
        if (isFile()) {
            return files.getFirst().entry().orElseThrow();
        }
        Map<Name, Entry> drafted = new TreeMap<>();
        draft.within(name).forEach(entry -> drafted.put(entry.name(), entry));
        List<Entry> changed = new ArrayList<>();
        for (Artifact file : files) {
            Entry mine = file.entry().orElseThrow();
            Entry theirs = drafted.remove(file.name());
            if (theirs == null || !theirs.id().equals(mine.id())) {
                changed.add(mine);
            }
        }
        return new FolderPin(name, digest, draft.number(), changed, List.copyOf(drafted.keySet()));
    }
}
