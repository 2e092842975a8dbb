package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.client.Event;
import dev.weir.client.Settings;
import dev.weir.client.Weir;
import dev.weir.client.remote.Credentials;
import dev.weir.objects.Name;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShutdownIT {
    @Test
    void sigtermEndsARunningStepWithoutFailingItAndTheNextStartRunsIt(@TempDir Path folder) throws Exception {
        Lab lab = new Lab(folder, 1);
        lab.sh("mkfifo $HOME/pipe");
        lab.write(
                "weir.yaml",
                "steps: {slow: {run: 'if [ -p $HOME/pipe ]; then sleep 600 > $HOME/pipe; fi; echo done > out', outputs: [out]}}");
        try (ServerProcess server = new ServerProcess(lab)) {
            lab.ok("put", "weir.yaml", "--no-wait", "--store", made(lab, server));
            try (InputStream heldByTheStep = Files.newInputStream(lab.home.resolve("pipe"))) {
                server.close();
                assertThat(heldByTheStep.read()).isEqualTo(-1);
            }
            assertThat(server.log().lines().map(line -> new Lab.Result(0, line, "").json()))
                    .allSatisfy(line -> assertThat(line.get("level").asString())
                            .as(line.toString())
                            .isEqualTo("info"))
                    .last()
                    .satisfies(line -> assertThat(line.get("event").asString()).isEqualTo("stopped"));
            assertThat(Credentials.ownersTokens(lab.environment)).isEmptyDirectory();
        }

        Files.delete(lab.home.resolve("pipe"));
        try (ServerProcess server = new ServerProcess(lab);
                Weir weir = Weir.open(server.project("p"), Settings.of(lab.environment))) {
            Await.until(
                    "the step has run",
                    () -> !weir.latest().within(Name.of("out")).isEmpty());
            assertThat(weir.read("out")).hasContent("done");
            assertThat(weir.log(".", 100)).extracting(Event::type).doesNotContain(Event.Type.FAILED);
        }
    }

    private static String made(Lab lab, ServerProcess server) {
        Weir.create(server.project("p"), Settings.of(lab.environment)).close();
        return server.project("p");
    }
}
