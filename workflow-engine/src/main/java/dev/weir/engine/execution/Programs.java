package dev.weir.engine.execution;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.concurrent.ConcurrentHashMap;

/** Finds programs as the shell would. */
final class Programs {
    private final String searchPath;
    private final Map<String, Optional<Path>> found = new ConcurrentHashMap<>();

    Programs(String searchPath) {
        this.searchPath = searchPath;
    }

    Optional<Path> find(String name) {
        return found.computeIfAbsent(name, this::search);
    }

    private Optional<Path> search(String name) {
        for (String folder : searchPath.split(":", -1)) {
            Path program = Path.of(folder, name);
            if (program.isAbsolute() && Files.isExecutable(program) && Files.isRegularFile(program)) {
                return Optional.of(program);
            }
        }
        return Optional.empty();
    }

    /** The program that a command starts with, after any assignments; empty if that is the shell's own syntax. */
    String startOf(String command) {
        for (StringTokenizer words = new StringTokenizer(command, " \t\n;|&<>"); words.hasMoreTokens(); ) {
            String word = words.nextToken().replace("'", "").replace("\"", "");
            if (!word.contains("=")) {
                return word.contains("/")
                        ? word
                        : find(word).map(Path::toString).orElse("");
            }
        }
        return "";
    }

    /** The words that put a command in a process group of its own. Linux has setsid, and macOS has perl. */
    List<String> ownGroup() {
        Programs system = new Programs(searchPath + ":/usr/bin:/bin");
        return system.find("setsid")
                .map(setsid -> List.of(setsid.toString()))
                .orElse(List.of("perl", "-MPOSIX", "-e", "setsid; exec @ARGV"));
    }

    String searchPath() {
        return searchPath;
    }
}
