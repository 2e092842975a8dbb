package dev.weir.engine.execution;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps process groups from outliving Weir. A small shell process is told of each group through a pipe. When the pipe
 * closes, as it does even on {@code kill -9}, it kills those that are left and removes the scratch folder.
 */
final class Reaper implements AutoCloseable {
    static final String SHELL = "/bin/sh";

    private static final String SCRIPT = """
            trap '' HUP INT TERM
            live=' '
            while read -r verb group; do
              if [ "$verb" = watch ]; then
                live="$live$group "
              else
                kill -s KILL -- "-$group"
                live="${live%% $group *} ${live#* $group }"
              fi
            done
            for group in $live; do
              kill -s KILL -- "-$group"
              pkill -KILL -s "$group"
            done
            if [ -e "$1" ]; then
              chmod -R u+rwx "$1"
              rm -rf "$1"
            fi
            """;

    private final List<String> ownGroup;
    private final Process shell;

    Reaper(Programs programs, Path scratch) throws IOException {
        ownGroup = programs.ownGroup();
        shell = Launches.start(inOwnGroup(List.of(SHELL, "-c", SCRIPT, "weir-reaper", scratch.toString()))
                .redirectOutput(ProcessBuilder.Redirect.DISCARD));
    }

    ProcessBuilder inOwnGroup(List<String> command) {
        List<String> words = new ArrayList<>(ownGroup);
        words.addAll(command);
        return new ProcessBuilder(words).redirectErrorStream(true);
    }

    void watch(Process process) throws IOException {
        tell("watch", process);
    }

    /** Kills whatever is left of a command's group. */
    void reap(Process process) throws IOException {
        tell("reap", process);
    }

    private synchronized void tell(String verb, Process process) throws IOException {
        shell.getOutputStream().write((verb + " " + process.pid() + "\n").getBytes(US_ASCII));
        shell.getOutputStream().flush();
    }

    @Override
    public void close() throws IOException {
        shell.getOutputStream().close();
        try {
            shell.waitFor();
        } catch (InterruptedException _) {
            // It finishes on its own.
            Thread.currentThread().interrupt();
        }
    }
}
