package dev.weir.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.client.Edit;
import dev.weir.client.Role;
import dev.weir.client.Settings;
import dev.weir.client.Staging;
import dev.weir.client.Transaction;
import dev.weir.client.Weir;
import dev.weir.client.remote.Address;
import dev.weir.client.remote.Credentials;
import dev.weir.client.remote.Link;
import dev.weir.content.ContentWriter;
import dev.weir.content.Encoding;
import dev.weir.content.FileTree;
import dev.weir.content.Piece;
import dev.weir.objects.Attributes;
import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.Fingerprint;
import dev.weir.objects.JobId;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.JobReport;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Report;
import dev.weir.objects.propagation.Request;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ServerTest {
    private static final String UPPER = "steps: {upper: {run: tr a-z A-Z < a > b, inputs: [a], outputs: [b]}}";

    @TempDir
    Path folder;

    private Lab lab;

    @BeforeEach
    void start() throws IOException {
        lab = Lab.whole(folder);
    }

    @AfterEach
    void stop() throws IOException {
        lab.close();
    }

    static Transaction stage(Weir weir, String name, String text) {
        return weir.begin().put(name, new ByteArrayInputStream(text.getBytes(UTF_8)), Attributes.NONE);
    }

    private void awaitResult(Weir weir, String name, String text) throws InterruptedException {
        lab.awaitLog("\"job\":\"upper\"", "\"ran\"");
        // The log tells of the run a moment before its commit, which this waits for.
        weir.propagate(Request.everything(), Progress.NONE);
        assertThat(weir.read(name)).hasContent(text);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void resultsFollowASourceWithNoClientConnectedEvenIfItSaidThatItWouldWait(boolean awaited) throws Exception {
        try (Weir weir = lab.open("p", Role.STEPS)) {
            stage(weir, "weir.yaml", UPPER)
                    .put("a", new ByteArrayInputStream(new byte[] {'x'}), Attributes.NONE)
                    .awaited(awaited)
                    .commit("");
        }
        try (Weir weir = lab.open("p", Role.WRITE)) {
            awaitResult(weir, "b", "X");
            assertThat(weir.history("b"))
                    .extracting(event -> event.commit().author())
                    .containsExactly("lab");
        }
    }

    @Test
    void whatWasLeftStaleIsRunWhenTheServerStarts() throws Exception {
        lab.token("p", Role.READ);
        lab.stop("whole");
        try (Weir direct = Weir.open(folder.resolve("whole/projects/p"))) {
            stage(direct, "weir.yaml", UPPER)
                    .put("a", new ByteArrayInputStream(new byte[] {'y'}), Attributes.NONE)
                    .commit("");
        }
        lab.start("whole");

        try (Weir weir = lab.open("p", Role.WRITE)) {
            awaitResult(weir, "b", "Y");
        }
    }

    @Test
    void aRunningStepCanBeCancelledByAnotherClient() {
        try (Weir weir = lab.open("p", Role.STEPS);
                Weir other = lab.open("p", Role.WRITE)) {
            stage(weir, "weir.yaml", "steps: {slow: {run: sleep 600, outputs: [b]}}")
                    .awaited(true)
                    .commit("");
            Report report = weir.propagate(Request.everything(), new Progress() {
                @Override
                public void started(JobId job) {
                    assertThat(other.running()).containsExactly(job);
                    assertThat(other.cancel("slow")).containsExactly(job);
                }
            });

            assertThat(report.jobs()).extracting(JobReport::reason).containsExactly("it was cancelled");
        }
    }

    @Test
    void onlyTheChunksThatTheProjectLacksAreSent() throws IOException {
        byte[] bytes = new byte[24 << 20];
        new Random(1).nextBytes(bytes);
        try (Weir weir = lab.open("p", Role.WRITE)) {
            weir.put("big", bytes);
            long before = packBytes();
            bytes[bytes.length / 2]++;
            weir.put("big", bytes);

            assertThat(packBytes() - before).isBetween(1L, 2L << 20);
        }
    }

    private long packBytes() {
        return FileTree.children(folder.resolve("whole/projects/p/packs")).stream()
                .mapToLong(pack -> pack.toFile().length())
                .sum();
    }

    @Test
    void contentThatIsSentUnderAFalseHashIsRefused() {

        Content claimed = Content.of("what a colleague will store".getBytes(UTF_8), Content.Mode.FILE);
        try (Weir weir = lab.open("p", Role.WRITE)) {
            Staging chunk = weir.stage();
            chunk.add(new Piece(claimed.digest(), Encoding.PLAIN, UTF_8.encode("something else")));
            Staging recipe = weir.stage();
            Digest part = ContentWriter.storeText(recipe, "something else").digest();
            Digest seal = new Fingerprint().add(claimed.digest()).add(part).digest();
            recipe.add(new Piece(
                    claimed.digest(),
                    Encoding.RECIPE,
                    ByteBuffer.allocate(64)
                            .put(part.toBytes())
                            .put(seal.toBytes())
                            .flip()));

            for (Staging staging : List.of(chunk, recipe)) {
                assertThatThrownBy(() -> staging.commit(
                                List.of(new Edit.Put(Name.of("a"), claimed, Attributes.NONE)), "", false))
                        .hasMessageContaining("has another hash");
            }
            assertThat(weir.contains(claimed)).isFalse();
        }
    }

    @Test
    void theServersOwnerNeedsNoTokenAndAnyoneElseHearsWhatIsWrong() {
        Weir.create(lab.address("p"), Settings.of(Map.of("HOME", lab.environment.get("HOME"))))
                .close();
        Settings stranger = Settings.of(Map.of("HOME", folder.toString()));

        assertThatThrownBy(() -> Weir.open(lab.address("p"), stranger)).hasMessageContaining("needs a token");
        assertThatThrownBy(() -> lab.open("p", "weir_wrong")).hasMessageContaining("is wrong, or has been revoked");
        assertThatThrownBy(() -> lab.open("absent", Lab.KEY)).hasMessageContaining("has no project absent");
        lab.stop("whole");
        assertThatThrownBy(() -> lab.open("p", Lab.KEY)).hasMessageContainingAll("cannot reach 127.0.0.1:", "refused");
    }

    @Test
    void anAddressThatIsNotLoopbackIsRefusedWithoutTls() {
        assertThatThrownBy(() -> new Options(
                        Options.Part.WHOLE,
                        folder,
                        "0.0.0.0:7420",
                        "",
                        "",
                        "",
                        Optional.empty(),
                        Optional.empty(),
                        List.of(),
                        Set.of(),
                        Map.of()))
                .hasMessageContaining("--tls-cert");
    }

    @ParameterizedTest
    @CsvSource({"33, at most 32 MiB", "257, may have 256 MiB"})
    void aPackOrARequestPastItsLimitIsRefusedByName(int mebibytes, String limit) {
        byte[] chunk = new byte[1 << 20];
        Piece piece = new Piece(Digest.of(chunk), Encoding.PLAIN, ByteBuffer.wrap(chunk));
        try (Link link = new Link(
                Address.parse(lab.address("p")),
                new Credentials(lab.token("p", Role.WRITE), ""),
                Duration.ZERO,
                false)) {
            assertThatThrownBy(() -> link.transfer().write(Collections.nCopies(mebibytes, piece)))
                    .hasMessageContaining(limit);
        }
    }
}
