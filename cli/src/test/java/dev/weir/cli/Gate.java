package dev.weir.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Holds a step at a known point, through a pair of named pipes, while the test does something else. */
final class Gate implements AutoCloseable {
    /** For a step's command. It waits only while a gate is up, and only once. */
    static final String HERE =
            "if mv $HOME/up $HOME/down 2>/dev/null; then exec 9> $HOME/alive; echo $$ >&9; read -r _ < $HOME/go; fi";

    private final Path home;
    private BufferedReader alive;

    Gate(Lab lab) throws IOException, InterruptedException {
        home = lab.home;
        lab.sh("cd $HOME; rm -f alive go; mkfifo alive go; touch up");
    }

    /** Waits for a step to arrive, and gives its shell's process. */
    ProcessHandle awaitStep() throws IOException {
        alive = Files.newBufferedReader(home.resolve("alive"));
        return ProcessHandle.of(Long.parseLong(alive.readLine())).orElseThrow();
    }

    void open() throws IOException {
        Files.writeString(home.resolve("go"), "\n");
    }

    /** Waits until the step, and every process that it has started since it arrived, has ended. */
    boolean awaitNoProcess() throws IOException {
        return alive.read() < 0;
    }

    @Override
    public void close() throws IOException {
        alive.close();
    }
}
