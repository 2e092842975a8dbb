package dev.weir.engine.execution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.content.ContentReader;
import dev.weir.content.ContentWriter;
import dev.weir.engine.definition.Resources;
import dev.weir.objects.Content;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.NamePattern;
import dev.weir.osd.FolderBlobStore;
import dev.weir.osd.Targets;
import dev.weir.osd.Upload;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What every executor does. An implementation's test extends this. */
public abstract class ExecutorContract {
    protected Targets targets;
    private Upload upload;
    private Executor executor;

    /** A folder that both the test and its commands can reach. They see it as {@code $HOME}. */
    @TempDir
    protected Path home;

    protected abstract Executor open(Upload upload, Map<String, String> environment);

    @BeforeEach
    void start(@TempDir Path store) {
        targets = Targets.local(store, 1, new FolderBlobStore(store));
        upload = targets.upload();
        executor = open(upload, Map.of("PATH", System.getenv("PATH"), "HOME", home.toString(), "UNDECLARED", "leak"));
    }

    @AfterEach
    void stop() {
        executor.close();
        targets.close();
    }

    private Task task(String command, Duration limit) {
        Content input = ContentWriter.store(upload, "input\n".getBytes(UTF_8), Content.Mode.FILE);
        return new Task(
                UUID.randomUUID(),
                command,
                Name.ROOT,
                Map.of("given", "a $b"),
                Map.of("TOKEN", "hunter2"),
                Map.of(Name.of("in/a"), input),
                List.of(NamePattern.parse("out/b")),
                new Resources(1, 0, limit));
    }

    private TaskResult await() {
        List<TaskResult> results = executor.poll(Duration.ofMinutes(2));
        assertThat(results).hasSize(1);
        return results.getFirst();
    }

    private TaskResult run(String command) {
        executor.submit(task(command, null));
        return await();
    }

    private String text(Content content) {
        return ContentReader.text(upload, content, "");
    }

    @Test
    void aCommandSeesItsInputsAndVariablesAndNothingElse() {
        TaskResult result = run("{ cat in/a; echo \"$given|$UNDECLARED\"; find . -type f | sort; cat; } > out/b");

        assertThat(result.execution().failure()).isEmpty();
        assertThat(text(result.outputs().get(Name.of("out/b")))).isEqualTo("input\na $b|\n./in/a\n./out/b\n");
    }

    @Test
    void eachOfSeveralCommandsGetsItsOwnVariablesAsTheyAre() {
        String odd = "it's \"$(echo so)\" \\\n#é ";
        for (int round = 0; round < 5; round++) {
            executor.submit(new Task(
                    UUID.randomUUID(),
                    "printf %s \"$group|$user|$TOKEN|${v0-}\" > b",
                    Name.of("out"),
                    Map.of("group", odd, "user", "", "v" + round, "first"),
                    Map.of("TOKEN", "-" + round),
                    Map.of(),
                    List.of(NamePattern.parse("out/b")),
                    Resources.DEFAULT));

            assertThat(text(await().outputs().get(Name.of("out/b"))))
                    .isEqualTo(odd + "||-" + round + (round == 0 ? "|first" : "|"));
        }
    }

    @Test
    void noLinkMakesWeirReadAFileOfElsewhere() throws IOException {
        Files.writeString(home.resolve("b"), "private");

        TaskResult result = run("for log in ../*.log; do ln -sf ~/b \"$log\"; done; rmdir out; ln -s ~ out; echo done");

        assertThat(result.execution().failure()).contains("out/b lies behind a symbolic link");
        assertThat(result.outputs()).isEmpty();
        assertThat(text(result.execution().log())).isEqualTo("done\n");
    }

    @Test
    void aFailureHasItsStatusAndBothStreamsAndNoOutputs() {
        TaskResult result = run("echo half > out/b; echo one $TOKEN; echo two >&2; exit 7");

        assertThat(result.execution().exitStatus()).isEqualTo(7);
        assertThat(text(result.execution().log())).isEqualTo("one [secret]\ntwo\n");
        assertThat(result.outputs()).isEmpty();
    }

    @Test
    void aCommandThatTheShellCannotParseFailsWithTheShellsWords() {
        TaskResult result = run("echo 'unclosed");

        assertThat(result.execution().succeeded()).isFalse();
        assertThat(text(result.execution().log())).isNotBlank();
    }

    @Test
    void aTimeLimitStopsTheCommand() {
        executor.submit(task("echo half > out/b; sleep 600", Duration.ofMillis(200)));

        assertThat(await().execution().failure()).contains("time limit");
    }

    @Test
    void cancellingEndsEveryProcessOfATask() throws Exception {
        Path pipe = home.resolve("pipe");
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();
        Task task = task("(trap '' TERM; sleep 600 > \"$HOME/pipe\" &) ; sleep 600", null);
        executor.submit(task);

        try (InputStream heldByAnOrphan = Files.newInputStream(pipe)) {
            executor.cancel(task);

            assertThat(await().execution().failure()).contains("cancelled");
            assertThat(heldByAnOrphan.read()).isEqualTo(-1);
        }
    }
}
