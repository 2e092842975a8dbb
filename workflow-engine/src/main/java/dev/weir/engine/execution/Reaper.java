package dev.weir.engine.execution;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Starts commands in process groups that cannot outlive Weir. A small shell process is told of each group through a
 * pipe. When the pipe closes, as it does even on {@code kill -9}, it kills those that are left and removes the scratch
 * folder.
 */
final class Reaper implements AutoCloseable {
    private static final String SHELL = "/bin/sh";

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

    /** Holds a command back until the reaper knows of it. It shares the command's first line, to keep line numbers. */
    private static final String GATE = "read -r _ || exit; exec </dev/null; ";

    private final List<String> ownGroup;
    private final Process shell;
    private final List<String> confinement;

    Reaper(Programs programs, Path scratch, Confinement confinement) throws IOException {
        this.confinement = confinement.words(scratch);
        ownGroup = programs.ownGroup();
        shell = inOwnGroup(List.of(), SCRIPT, "weir-reaper", scratch.toString())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    private ProcessBuilder inOwnGroup(List<String> wrapper, String... shellArguments) {
        List<String> words = new ArrayList<>(ownGroup);
        words.addAll(wrapper);
        words.add(SHELL);
        words.add("-c");
        words.addAll(List.of(shellArguments));
        return new ProcessBuilder(words).redirectErrorStream(true);
    }

    Process start(String command, Path directory, Map<String, String> environment, Path log) throws IOException {
        ProcessBuilder builder = inOwnGroup(confinement, GATE + command, "sh")
                .directory(directory.toFile())
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()));
        builder.environment().clear();
        builder.environment().putAll(environment);
        Process process = builder.start();
        try (OutputStream gate = process.getOutputStream()) {
            tell("watch", process);
            gate.write('\n');
        } catch (IOException e) {
            // A shell that cannot parse its command exits before the gate, and its status and log say why.
            if (!shell.isAlive()) {
                throw e;
            }
        }
        return process;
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
        } catch (InterruptedException e) {
            // It finishes on its own.
            Thread.currentThread().interrupt();
        }
    }
}
