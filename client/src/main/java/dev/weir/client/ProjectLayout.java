package dev.weir.client;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;

/** Where a project folder keeps its own store, or the note that ties it to another. */
public record ProjectLayout(Path root) {
    public static boolean isAddress(String location) {
        return location.contains("://");
    }

    /** The store that a location means: a project folder's, or else the location itself. */
    public static String storeOf(String location) {
        if (isAddress(location)) {
            return location;
        }
        ProjectLayout project =
                new ProjectLayout(Path.of(location).toAbsolutePath().normalize());
        return project.exists() ? project.store() : project.root().toString();
    }

    public Path dotWeir() {
        return root.resolve(".weir");
    }

    public Path ownStore() {
        return dotWeir().resolve("store");
    }

    /** Holds what this folder alone knows. */
    public Path state() {
        return dotWeir().resolve("folder");
    }

    public Path storeNote() {
        return state().resolve("store");
    }

    public boolean exists() {
        return Files.isDirectory(dotWeir());
    }

    /** Whether the folder that it is tied to has been moved or deleted. */
    public boolean hasLostItsStore() {
        return !isAddress(store()) && !Files.exists(Path.of(store()));
    }

    /** Whether a location means this project's store, by whatever path. */
    public boolean isTiedTo(String location) {
        String other = storeOf(location);
        try {
            return other.equals(store())
                    || sharesServer(other)
                    || (!isAddress(other)
                            && !isAddress(store())
                            && Files.exists(Path.of(other))
                            && !hasLostItsStore()
                            && Files.isSameFile(Path.of(other), Path.of(store())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A cluster can be named by any of its metadata servers. */
    private boolean sharesServer(String other) {
        List<String> mine = List.of(store().split("[/,]+", 0));
        List<String> theirs = List.of(other.split("[/,]+", 0));
        return isAddress(other)
                && isAddress(store())
                && mine.getLast().equals(theirs.getLast())
                && !Collections.disjoint(mine.subList(1, mine.size() - 1), theirs);
    }

    public String store() {
        try {
            return Files.exists(storeNote())
                    ? Files.readString(storeNote()).strip()
                    : ownStore().toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
