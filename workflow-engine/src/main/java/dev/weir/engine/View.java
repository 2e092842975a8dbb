package dev.weir.engine;

import dev.weir.metadata.Snapshot;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.NamePattern;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The project as one wave sees it: the pinned snapshot, with the wave's own results over it. */
final class View {
    private final Snapshot snapshot;
    private final NavigableMap<Name, Artifact> files = new TreeMap<>();
    /** Names at and beneath which {@link #files} is complete. */
    private final Set<Name> loaded = new HashSet<>();
    /** Names that the wave has removed, and that a later load must not bring back. */
    private final Set<Name> removed = new HashSet<>();

    View(Snapshot snapshot) {
        this.snapshot = snapshot;
    }

    Snapshot snapshot() {
        return snapshot;
    }

    /** Reads a whole folder at once, which is far quicker than its files one by one. */
    void load(Name name) {
        if (!name.isWithinAny(loaded)) {
            loaded.add(name);
            for (Entry entry : snapshot.within(name)) {
                if (!removed.contains(entry.name())) {
                    files.putIfAbsent(entry.name(), new Artifact(entry));
                }
            }
        }
    }

    /** The files at or beneath a name, in name order. */
    List<Artifact> within(Name name) {
        load(name);
        List<Artifact> found = new ArrayList<>(name.beneath(files).values());
        Artifact file = files.get(name);
        // An empty folder's entry yields to files in it.
        if (file != null && (found.isEmpty() || file.content().mode() != Content.Mode.EMPTY_FOLDER)) {
            found.add(0, file);
        }
        return found;
    }

    Optional<Artifact> file(Name name) {
        load(name);
        return Optional.ofNullable(files.get(name));
    }

    void put(Artifact file) {
        files.put(file.name(), file);
    }

    void remove(Name name) {
        files.remove(name);
        removed.add(name);
    }

    /** Takes away the derived files under a name. Sources that someone stored there stay. */
    private void withdraw(Name name) {
        for (Artifact file : within(name)) {
            if (file.isDerived()) {
                remove(file.name());
            }
        }
    }

    /** Puts a job's files in the place of its earlier ones. */
    List<Bundle> replace(List<NamePattern> outputs, Collection<Artifact> made) {
        List<Bundle> bundles = new ArrayList<>();
        for (NamePattern output : outputs) {
            withdraw(output.base());
            List<Artifact> own = new ArrayList<>(made);
            own.removeIf(file -> !file.name().isWithin(output.base()));
            own.forEach(this::put);
            bundles.add(new Bundle(output.base(), own));
        }
        return bundles;
    }

    /** A source that stands where one of these files needs a folder, or the other way round. */
    Optional<Name> sourceInTheWayOf(Set<Name> made) {
        Set<Name> folders = new HashSet<>();
        for (Name name : made) {
            for (Artifact file : within(name)) {
                if (!file.isDerived() && !file.name().equals(name)) {
                    return Optional.of(file.name());
                }
            }
            for (Name above = name.parent(); !above.isRoot() && folders.add(above); above = above.parent()) {
                Artifact file = above.isWithinAny(loaded)
                        ? files.get(above)
                        : snapshot.find(above).map(Artifact::new).orElse(null);
                if (file != null && !file.isDerived() && file.content().mode() != Content.Mode.EMPTY_FOLDER) {
                    return Optional.of(above);
                }
            }
        }
        return Optional.empty();
    }
}
