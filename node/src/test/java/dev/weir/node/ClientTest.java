package dev.weir.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.client.Recording;
import dev.weir.client.Settings;
import dev.weir.client.State;
import dev.weir.client.Status;
import dev.weir.client.Stored;
import dev.weir.client.Transaction;
import dev.weir.client.Weir;
import dev.weir.content.FileTree;
import dev.weir.objects.Attributes;
import dev.weir.objects.Hold;
import dev.weir.objects.Name;
import dev.weir.objects.Run;
import dev.weir.objects.propagation.JobReport;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** The public API, on a store in a folder. */
@ParameterizedClass
@ValueSource(ints = {1, 3})
class ClientTest {
    @Parameter
    int targets;

    @TempDir
    Path folder;

    private Weir weir;

    @BeforeEach
    void create() {
        weir = Weir.create(
                folder.resolve("store").toString(),
                Settings.defaults().withTargets(targets).withAuthor("lab"));
    }

    @AfterEach
    void close() {
        weir.close();
    }

    private Stored put(String name, String text) {
        return weir.put(name, text.getBytes(UTF_8));
    }

    private String read(String reference) throws IOException {
        try (InputStream in = weir.read(reference)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    private State state(String name) {
        return weir.status().stream()
                .filter(status -> status.name().equals(Name.of(name)))
                .findFirst()
                .orElseThrow()
                .state();
    }

    private void recordCopy(String from, String to) throws IOException {
        try (Recording run = weir.record("copy")) {
            run.param("window", 5).input(from).transferTo(run.output(to));
            run.commit();
        }
    }

    @Test
    void aPutRerunsWhatDependsOnItWithNoProjectFolder() throws IOException {
        put("a", "one");
        put("weir.yaml", "steps: {upper: {run: tr a-z A-Z < a > b, inputs: [a], outputs: [b]}}");

        Stored stored = put("a", "two");

        assertThat(stored.report().jobs()).extracting(JobReport::action).containsExactly(JobReport.Action.RAN);
        assertThat(List.of(read("b@1"), read("b"))).containsExactly("ONE", "TWO");
        assertThat(weir.history("b"))
                .extracting(event -> event.entry() + " " + event.commit().author())
                .containsExactly("b@2 lab", "b@1 lab");
    }

    @Test
    void aRecordingNamesWhatItReadAndGoesStaleWithAllThatIsBuiltOnIt() throws IOException {
        put("raw", "one");
        recordCopy("raw", "peaks");
        put("weir.yaml", "steps: {plot: {run: cp peaks plot, inputs: [peaks], outputs: [plot]}}");
        Run run = weir.describe(weir.latest().file("peaks")).run();
        assertThat(run.inputs()).hasToString("[raw@1]");
        assertThat(run.parameters()).isEqualTo(Map.of("window", "5"));

        put("raw", "two");
        assertThat(List.of(state("peaks"), state("plot"))).containsOnly(State.STALE);

        recordCopy("raw", "peaks");
        assertThat(List.of(state("peaks"), state("plot"))).containsOnly(State.CURRENT);
        assertThat(read("plot")).isEqualTo("two");
    }

    @Test
    void aRecordingWithoutACommitPublishesNothing() throws IOException {
        try (Recording run = weir.record("fit")) {
            run.output("half").write(1);
        }

        assertThat(weir.latest().commit()).isZero();
    }

    @Test
    void aRecordingReadsAllItsInputsAsOfTheFirst() throws IOException {
        put("a", "old");
        put("b", "old");
        try (Recording run = weir.record("join")) {
            run.input("a").close();
            put("b", "new");

            assertThat(run.input("b")).hasContent("old");
        }
    }

    @Test
    void aTransactionWithOneBadEditChangesNothing() {
        Transaction change = weir.begin()
                .put("a", InputStream.nullInputStream(), Attributes.NONE)
                .remove("absent");

        assertThatThrownBy(() -> change.commit("")).hasMessageContaining("absent");
        assertThat(weir.latest().commit()).isZero();
    }

    @Test
    void aBrokenWorkflowIsNeverStored() {
        assertThatThrownBy(() -> put("weir.yaml", "steps: {a: {run: x}}")).hasMessageStartingWith("weir.yaml:1: ");
        assertThat(weir.latest().commit()).isZero();
    }

    @Test
    void aFolderKeepsItsExecutableBitsLinksAndEmptyFolders() throws IOException {
        Path tree = Files.createDirectories(folder.resolve("tree/empty")).getParent();
        Files.writeString(tree.resolve("tool"), "#!/bin/sh").toFile().setExecutable(true);
        Files.createSymbolicLink(tree.resolve("link"), Path.of("../nowhere"));
        Files.createFile(tree.resolve("blank"));
        Files.writeString(tree.resolve(".env"), "TOKEN=x");
        weir.put("tree", tree, Attributes.of("instrument", "ms-2"));

        Path copy = folder.resolve("copy");
        weir.get("tree", copy);

        assertThat(FileTree.children(copy))
                .extracting(path -> path.getFileName().toString())
                .containsOnly("empty", "tool", "link", "blank");
        assertThat(copy.resolve("empty")).isEmptyDirectory();
        assertThat(copy.resolve("tool")).isExecutable().hasContent("#!/bin/sh");
        assertThat(Files.readSymbolicLink(copy.resolve("link"))).isEqualTo(Path.of("../nowhere"));
        assertThat(weir.describe(weir.latest().file("tree/tool")).attributes())
                .isEqualTo(Attributes.of("instrument", "ms-2"));
    }

    @Test
    void threadsShareOneClient() {
        IntStream.range(0, 40).parallel().forEach(i -> put("f" + i % 4, "text " + i));

        assertThat(weir.status()).extracting(Status::version).containsExactly(10, 10, 10, 10);
    }

    @Test
    void aRecordingCannotTakeAStepsName() {
        put("weir.yaml", "steps: {copy: {run: touch made, outputs: [made]}}");

        assertThatThrownBy(() -> recordCopy("made", "other")).hasMessageContaining("a step has that name");
    }

    @Test
    void aHeldUpdateFeedsNothingUntilItIsApproved() throws IOException {
        String table = IntStream.range(10, 30)
                .mapToObj(i -> i + "," + i + ".5\n")
                .collect(Collectors.joining("", "t,mass\n", ""));
        put("a.csv", table);
        put("weir.yaml", "steps: {copy: {run: cp a.csv b, inputs: [a.csv], outputs: [b]}}");

        assertThat(put("a.csv", table.replace("17.5", "17500")).report().held())
                .extracting(Hold::entry)
                .hasToString("[a.csv@2]");
        assertThat(List.of(read("a.csv"), read("b"))).containsOnly(table);
        assertThat(List.of(state("a.csv"), state("b"))).containsExactly(State.HELD, State.BLOCKED);

        weir.approve("a.csv");
        assertThat(read("b")).contains("17500");
    }
}
