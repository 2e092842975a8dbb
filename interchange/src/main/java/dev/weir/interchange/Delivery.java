package dev.weir.interchange;

import static java.util.Objects.requireNonNull;

import dev.weir.objects.WeirException;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.stream.Stream;

/**
 * The place of an export, which appears whole or not at all.
 *
 * @param force whether a file that is there may be replaced; a folder that holds anything never is
 */
public record Delivery(Path place, boolean force) {
    /** Writes an export to a path that does not exist yet. */
    @FunctionalInterface
    interface Maker {
        void make(Path draft) throws IOException;
    }

    /** An export that is text. */
    @FunctionalInterface
    public interface Text {
        void write(Writer out) throws IOException;
    }

    public void write(Text text) throws IOException {
        deliver(false, draft -> {
            try (Writer out = Files.newBufferedWriter(draft)) {
                text.write(out);
            }
        });
    }

    void deliver(boolean folder, Maker maker) throws IOException {
        Path destination = place.toAbsolutePath().normalize();
        boolean replace = mayReplace(destination, folder);
        Path parent = requireNonNull(destination.getParent());
        if (!Files.isDirectory(parent)) {
            Files.createDirectories(parent);
        }
        // A sync that runs meanwhile passes over names with this prefix.
        Path workshop = Files.createTempDirectory(parent, ".weir-tmp-");
        try {
            Path draft = workshop.resolve("export");
            maker.make(draft);
            if (replace) {
                Files.move(draft, destination, StandardCopyOption.ATOMIC_MOVE);
            } else {
                Files.move(draft, destination);
            }
        } finally {
            try (Stream<Path> left = Files.walk(workshop)) {
                for (Path path : left.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
    }

    private boolean mayReplace(Path destination, boolean folder) throws IOException {
        if (!Files.exists(destination, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        if (folder && Files.isDirectory(destination, LinkOption.NOFOLLOW_LINKS)) {
            try (Stream<Path> children = Files.list(destination)) {
                if (children.findAny().isEmpty()) {
                    return true;
                }
            }
        }
        if (folder || !Files.isRegularFile(destination, LinkOption.NOFOLLOW_LINKS)) {
            throw WeirException.conflict(destination + " is in the way; move it, or choose another place");
        }
        if (!force) {
            throw WeirException.conflict(destination + " exists already; --force overwrites it");
        }
        return true;
    }
}
