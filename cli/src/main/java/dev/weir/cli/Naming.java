package dev.weir.cli;

import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Turns the paths that people type, from any directory of a project, into names. */
record Naming(Path root, Path directory) {
    /** The name of a path, or of a reference such as {@code ../a.csv@2}. */
    Name name(String typed) {
        if (typed.isEmpty()) {
            throw WeirException.invalid("an empty argument names nothing; write . for this folder");
        }
        return inProject(typed)
                .orElseThrow(() -> WeirException.invalid("'" + typed + "' cannot be a name: it leaves the project "
                        + root + ". `weir put PATH --as NAME` stores a file from elsewhere"));
    }

    Optional<Name> inProject(String typed) {
        Path path = path(typed);
        // The root is a real path, and the user's may reach it through a link.
        for (Path above = path; above != null; above = above.getParent()) {
            if (path.startsWith(root) ? above.equals(root) : isRoot(above)) {
                return Optional.of(Name.of(above.relativize(path).toString()));
            }
        }
        return Optional.empty();
    }

    private Path path(String typed) {
        try {
            return directory.resolve(typed).normalize();
        } catch (InvalidPathException _) {
            throw Name.unspellable(typed);
        }
    }

    private boolean isRoot(Path path) {
        try {
            return Files.exists(path) && Files.isSameFile(path, root);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<Name> names(List<String> typed) {
        List<Name> names = new ArrayList<>();
        typed.forEach(path -> names.add(name(path)));
        return names;
    }

    /**
     * Looks something up to read it: from this directory, or else as it was typed, which is how Weir prints names and how
     * steps are called. A command that changes things takes no such second guess.
     */
    <T> T find(String typed, Function<String, T> lookup) {
        String fromHere = name(typed).toString();
        try {
            return lookup.apply(fromHere.isEmpty() ? "." : fromHere);
        } catch (WeirException notHere) {
            if (notHere.problem() != WeirException.Problem.NOT_FOUND || directory.equals(root)) {
                throw notHere;
            }
            try {
                return lookup.apply(typed);
            } catch (WeirException norThere) {
                throw notHere;
            }
        }
    }
}
