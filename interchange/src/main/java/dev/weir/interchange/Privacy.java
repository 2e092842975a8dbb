package dev.weir.interchange;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the exporting side knows to be private.
 *
 * @param environment where the values of secrets are looked up, since a store has only their names
 * @param folders the project's, the store's and any other whose path must not show; the home folder is always one
 */
public record Privacy(Map<String, String> environment, List<Path> folders) {
    /** Shorter values turn up by chance all over ordinary text. */
    private static final int SHORTEST_SECRET = 6;

    /** Adds the values of the declared secrets, and of the variables that are named like one, to those {@code found}. */
    Redaction redaction(Set<String> declared, Set<String> found) {
        Set<String> secrets = new HashSet<>(found);
        environment.forEach((name, value) -> {
            if (declared.contains(name) || Redaction.namesASecret(name)) {
                secrets.add(value.strip());
            }
        });
        secrets.removeIf(secret -> secret.length() < SHORTEST_SECRET);
        Set<String> paths = Stream.concat(folders.stream(), Stream.of(Path.of(environment.getOrDefault("HOME", ""))))
                .map(Path::normalize)
                .filter(path -> path.isAbsolute() && path.getNameCount() > 0)
                .map(Path::toString)
                .collect(Collectors.toSet());
        return new Redaction(secrets, paths);
    }

    /** Leaves out the environment, which may hold secrets. */
    @Override
    public String toString() {
        return "Privacy[folders=" + folders + "]";
    }
}
