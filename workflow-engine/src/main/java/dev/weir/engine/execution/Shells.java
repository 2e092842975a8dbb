package dev.weir.engine.execution;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.content.FileTree;
import dev.weir.content.Workers;
import dev.weir.objects.ShellWords;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * The shells that run one executor's commands, each in a process group of its own. A shell waits for its command on a
 * pipe. So it can be started while the step before it still runs, it does nothing before the reaper knows of it, and no
 * variable of a step reaches the programs that confine it.
 */
final class Shells implements AutoCloseable {
    /** A shell for one command.  */
    final class Shell implements AutoCloseable {
        private final FileChannel log;
        private final Process process;
        private boolean reaped;

        /** The log has no name by the time that a command runs, so none can put a link in its place. */
        private Shell() throws IOException {
            Path file = Files.createTempFile(scratch.resolveSibling(""), "weir-", ".log");
            ProcessBuilder builder = reaper.inOwnGroup(words)
                    .directory(scratch.toFile())
                    .redirectOutput(ProcessBuilder.Redirect.appendTo(file.toFile()));
            builder.environment().clear();
            builder.environment().putAll(searchPath.isEmpty() ? Map.of() : Map.of("PATH", searchPath));
            log = FileChannel.open(file);
            try {

                process = Launches.start(builder);
            } catch (IOException e) {
                log.close();
                throw e;
            } finally {
                Files.delete(file);
            }
            try {
                reaper.watch(process);
            } catch (IOException e) {
                log.close();
                process.destroyForcibly();
                throw e;
            }
        }

        FileChannel log() {
            return log;
        }

        Process run(String command, Path directory, Map<String, String> environment) {
            StringBuilder line = new StringBuilder("cd " + ShellWords.quote(directory.toString()) + " && unset OLDPWD");
            environment.forEach(
                    (name, value) -> line.append(" && export ").append(ShellWords.quote(name + "=" + value)));
            try (OutputStream pipe = process.getOutputStream()) {
                pipe.write((line + " && eval " + ShellWords.quote(" " + command) + " </dev/null\n").getBytes(UTF_8));
            } catch (IOException endedEarly) {
                // Its status and its log say why.
            }
            return process;
        }

        /** Kills whatever is left of its group. */
        void reap() throws IOException {
            if (!reaped) {
                reaped = true;
                process.getOutputStream().close();
                reaper.reap(process);
            }
        }

        @Override
        public void close() throws IOException {
            try (log) {
                reap();
            }
        }
    }

    private final Reaper reaper;
    private final Path scratch;
    private final String searchPath;
    private final List<String> words;
    private @Nullable Future<Shell> spare;
    private int taken;
    private boolean closed;

    Shells(Programs programs, Path scratch, Confinement confinement) throws IOException {
        this.reaper = new Reaper(programs, scratch);
        this.scratch = scratch;
        this.searchPath = programs.searchPath();
        this.words = new ArrayList<>(confinement.words(scratch));
        words.addAll(List.of(Reaper.SHELL, "-s"));
    }

    Shell take() throws IOException {
        Future<Shell> started = swapSpare();
        Shell shell = started == null ? new Shell() : Workers.await(started);
        if (started == null || shell.process.isAlive()) {
            return shell;
        }
        // It may have waited for hours, and whoever ended it did not mean this step.
        shell.close();
        return new Shell();
    }

    /** Most waves have a step or two, and are spared a shell that nobody would use. */
    private synchronized @Nullable Future<Shell> swapSpare() {
        Future<Shell> started = spare;
        spare = ++taken > 2 && !closed ? Workers.start(Shell::new) : null;
        return started;
    }

    /** Also removes the scratch folder. */
    @Override
    public synchronized void close() throws IOException {
        closed = true;
        try (reaper) {
            Future<Shell> unused = swapSpare();
            if (unused != null) {
                Workers.await(unused).close();
            }
            FileTree.delete(scratch);
        }
    }
}
