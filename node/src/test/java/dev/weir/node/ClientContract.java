package dev.weir.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.weir.client.Care;
import dev.weir.client.Edit;
import dev.weir.client.Event;
import dev.weir.client.Recording;
import dev.weir.client.Replication;
import dev.weir.client.State;
import dev.weir.client.Status;
import dev.weir.client.Stored;
import dev.weir.client.Transaction;
import dev.weir.client.Weir;
import dev.weir.content.ContentReader;
import dev.weir.content.ContentWriter;
import dev.weir.content.FileTree;
import dev.weir.content.PieceSource;
import dev.weir.content.ReadAhead;
import dev.weir.objects.Attributes;
import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.Entry;
import dev.weir.objects.Guids;
import dev.weir.objects.Hold;
import dev.weir.objects.Lineage;
import dev.weir.objects.Name;
import dev.weir.objects.Run;
import dev.weir.objects.WeirException;
import dev.weir.objects.care.Cleaning;
import dev.weir.objects.propagation.Deferral;
import dev.weir.objects.propagation.JobReport;
import dev.weir.objects.propagation.Parcel;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Proposal;
import dev.weir.objects.propagation.Rehearsal;
import dev.weir.objects.propagation.RowKey;
import dev.weir.objects.propagation.Study;
import dev.weir.objects.propagation.StudyReport;
import dev.weir.objects.propagation.Supposition;
import dev.weir.objects.search.Child;
import dev.weir.objects.search.Query;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The public API, which is the same on every kind of store. A kind's test extends this. */
public abstract class ClientContract {
    @TempDir
    Path folder;

    private Weir weir;

    /** A new, empty store whose commits are credited to "lab". It may use the folder. */
    protected abstract Weir create(Path folder);

    @BeforeEach
    void open() {
        weir = create(folder.resolve("store"));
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

    @Test
    void largeContentAndThousandsOfFilesReadBack() throws IOException {
        byte[] large = new byte[40 << 20];
        new Random(1).nextBytes(large);
        Transaction change = weir.begin().put("large", new ByteArrayInputStream(large), Attributes.NONE);
        IntStream.range(0, 12_000)
                .forEach(i -> change.put(
                        "many/a rather long name, for the sake of a long list/" + i,
                        new ByteArrayInputStream(("file " + i).getBytes(UTF_8)),
                        Attributes.NONE));

        assertThat(change.commit("").added()).hasSize(12_001);
        assertThat(Digest.of(weir.read("large").readAllBytes())).isEqualTo(Digest.of(large));
        List<Entry> many = weir.latest().within(Name.of("many"));
        PieceSource pieces =
                ReadAhead.of(weir.pieces(), many.stream().map(Entry::content).toList());
        assertThat(many)
                .hasSize(12_000)
                .allMatch(file -> ContentReader.text(pieces, file.content(), "")
                        .equals("file " + file.name().fileName()));
    }

    @Test
    void namesAreFoundByTagAttributeAndFolderAndFollowRenames() {
        weir.begin()
                .put(
                        "raw/a",
                        InputStream.nullInputStream(),
                        Attributes.of("instrument", "ms-2").with("kelvin", 291))
                .add(new Edit.Track(Name.of("raw")))
                .commit("first");
        weir.begin().add(new Edit.Tag("draft", 1, false)).move("raw/a", "raw/b").commit("");
        put("raw/c", "text");
        Entry old = weir.at("draft").file("raw/a");

        assertThat(weir.tags()).containsExactly(Map.entry("draft", weir.commit(1)));
        assertThat(weir.presentNames().apply(old)).hasToString("raw/b@1");
        assertThat(weir.latest()
                        .find(Query.parse(List.of("kelvin>290", "author:lab", "since:2020-01-01"), true), "", 5)
                        .items())
                .hasToString("[raw/b@1]");
        assertThat(weir.latest().children(Name.ROOT, "", 5).items()).containsExactly(new Child(Name.of("raw"), null));
        assertThat(weir.latest().children(Name.of("raw"), "", 1).next()).isNotEmpty();
        assertThat(weir.latest().trackedFolders()).containsExactly(Name.of("raw"));
        assertThatThrownBy(() -> read("raw/a"))
                .isInstanceOfSatisfying(
                        WeirException.class, e -> assertThat(e.problem()).isEqualTo(WeirException.Problem.NOT_FOUND))
                .hasMessageContaining("renamed to raw/b");
    }

    @Test
    void theDescendantsOfEveryVersionAreThoseOfItsLineageThroughFoldersCodeAndRenames() {
        put("loose", "0");
        put("in/a", "1");
        put("join.sh", "cat out/*");
        weir.begin().move("loose", "in/b").commit("");
        put("weir.yaml", """
            steps:
              each: {foreach: "in/{s}", run: cp in/$s out/$s, outputs: ["out/{s}"]}
              join: {run: sh join.sh > parts/1; cat in/* > parts/2, code: [join.sh], inputs: [in/, out/], outputs: [parts/]}
              last: {run: cat parts/* > all, inputs: [parts/], outputs: [all]}
            """);
        put("in/a", "2");

        assertThat(weir.descendants(weir.latest().file("in/b")))
                .contains(weir.latest().file("all@2").id());
        for (Event event : weir.history(".")) {
            List<Entry> built = weir.lineage(List.of(event.entry()), Lineage.Direction.DOWN, Integer.MAX_VALUE)
                    .versions();
            assertThat(weir.descendants(event.entry()))
                    .containsExactlyInAnyOrderElementsOf(
                            built.stream().skip(1).map(Entry::id).toList());
        }
        assertThat(weir.reproduce(weir.latest().file("all"), 0, Progress.NONE).same())
                .isTrue();
    }

    private void decide(String x) {
        put("weir.yaml", """
            params: {x: X}
            steps: {model: {run: 'awk "BEGIN { print 2 * $x }" > y.txt', outputs: [y.txt]}}
            decide: {cost: 10m, audit: 0%, metrics: {y: {file: y.txt, tolerance: 0.5}}, factors: {x: {uncertainty: 0.1}}}
            """.replace("X", x));
    }

    @Test
    void aChangeThatCannotMatterIsDeferredOnceThereIsEvidence() throws IOException {
        decide("10");
        List<JobReport> heard = new ArrayList<>();
        StudyReport study = weir.calibrate(Study.of(12), new Progress() {
            @Override
            public void finished(JobReport trial) {
                heard.add(trial);
            }
        });
        decide("10.01");

        assertThat(heard).hasSize(12);
        assertThat(study.metrics().getFirst().budget().combined()).isCloseTo(0.2, within(0.01));
        assertThat(weir.sensitivity(Study.of(0), Progress.NONE).metrics())
                .extracting(StudyReport.Metric::name)
                .containsExactly("y");
        assertThat(List.of(state("y.txt"), read("y.txt"))).containsExactly(State.DEFERRED, "20\n");
        assertThat(weir.latest().deferrals())
                .extracting(Deferral::decision)
                .containsExactly(weir.decisions("y.txt", 1).getFirst());
        assertThat(weir.savings().deferrals().time()).hasMinutes(10);
        assertThat(weir.declarations(Proposal.NONE).outputs().covering(Name.of("y.txt")))
                .isPresent();
    }

    @Test
    void aWholeHistoryIsCopiedInAndTheDecidersEvidenceWithIt() throws IOException {
        Weir destination = weir;
        try (Weir laptop = Weir.create(folder.resolve("laptop"))) {
            weir = laptop;
            byte[] large = new byte[3 << 20];
            new Random(3).nextBytes(large);
            laptop.put("large", large);
            decide("10");
            new Replication(laptop, destination).run(Progress.NONE);
            laptop.calibrate(Study.of(12), Progress.NONE);
            new Replication(laptop, destination).run(Progress.NONE);
            weir = destination;

            assertThat(weir.log(".", 100)).isEqualTo(laptop.log(".", 100));
            assertThat(Digest.of(weir.read("large").readAllBytes())).isEqualTo(Digest.of(large));
            decide("10.01");
            assertThat(state("y.txt")).isEqualTo(State.DEFERRED);
            laptop.put("other", new byte[1]);
            assertThatThrownBy(() -> new Replication(laptop, destination).run(Progress.NONE))
                    .hasMessageContaining("a history of its own");
        }
    }

    @Test
    void aStoreIsVerifiedCollectedPurgedAndMended() throws IOException {
        put("weir.yaml", "steps: {upper: {run: tr a-z A-Z < a > b, inputs: [a], outputs: [b]}}");
        List.of("one", "two", "three").forEach(text -> put("a", text));
        Care care = weir.care();

        assertThat(care.collect(new Cleaning(false, true, Duration.ZERO), Progress.NONE)
                        .freed())
                .hasToString("[b@2, b@1]");
        assertThatThrownBy(() -> read("b@1")).hasMessageContaining("was freed");
        Stream.of("b@1", "b@2").forEach(freed -> weir.reproduce(weir.latest().file(freed), 0, Progress.NONE));
        assertThat(care.previewPurge(weir.latest().file("a@2"), false).builtOn())
                .hasToString("[b@2]");
        care.purge(weir.latest().file("a@2"), false, "by mistake", Progress.NONE);
        assertThatThrownBy(() -> read("a@2")).hasMessageContaining("was purged");
        assertThat(weir.log("a", 1).getFirst().description()).isEqualTo("purged: by mistake");
        Care.Mending mending = care.mend();
        mending.commit(List.of(ContentWriter.storeText(mending, "one")));
        assertThat(List.of(read("a@1"), read("b@1"), read("b"))).containsExactly("one", "ONE", "THREE");
        assertThat(care.repair(Progress.NONE).isSound()).isTrue();
    }

    @Test
    void anSqlStepRunsAndIsRehearsedWithoutACommit() throws IOException {
        put("raw.csv", "k,v\n1,10\n2,20\n");
        put("weir.yaml", """
                steps:
                  copy: {run: cp raw.csv t.csv, inputs: raw.csv, outputs: t.csv, rows: {raw.csv: {key: k}}}
                  sum: {sql: SELECT sum(v) AS total FROM t, inputs: t.csv, outputs: sum.csv}
                """);
        long commit = weir.latest().commit();
        UUID copy = weir.describe(weir.latest().file("t.csv")).run().id();
        byte[] bytes = "k,v\n1,10\n".getBytes(UTF_8);
        Content content = Content.of(bytes, Content.Mode.FILE);
        Map<Name, Content> files = Map.of(Name.of("raw.csv"), content);
        Parcel parcel = Parcel.EMPTY.with(content, bytes);

        Rehearsal rehearsal = weir.rehearse(
                new Supposition(commit, files, parcel, Map.of(), List.of(Name.of("sum.csv")), 0), Progress.NONE);

        assertThat(read("sum.csv")).isEqualTo("total\n30\n");
        assertThat(rehearsal.results()).hasSize(1);
        assertThat(rehearsal.parcel().open(rehearsal.results().getFirst().after()))
                .hasContent("total\n10\n");
        assertThat(weir.rerun(copy, files, parcel, Progress.NONE).results())
                .extracting(Rehearsal.Result::after)
                .containsExactly(content);
        assertThat(weir.rowKeys(copy))
                .containsExactly(new RowKey(Name.of("raw.csv"), List.of("k"), List.of("k"), false));
        assertThatThrownBy(() -> weir.rerun(copy, files, Parcel.EMPTY, Progress.NONE))
                .hasMessageContaining("neither stored nor sent");
        assertThat(weir.latest().commit()).isEqualTo(commit);
        assertThat(weir.contains(content)).isFalse();
    }

    @Test
    void theLogOfALargeCommitIsTheSameInPartAsInWhole() {
        Transaction change = weir.begin();
        IntStream.range(0, 600)
                .forEach(i ->
                        change.put("d" + i % 2 + "/" + i, InputStream.nullInputStream(), Attributes.NONE.with("i", i)));
        change.commit("");

        for (String folder : List.of(".", "d1")) {
            List<Event> whole = weir.log(folder, Integer.MAX_VALUE);
            assertThat(whole).hasSize(folder.equals(".") ? 600 : 300);
            for (int limit : List.of(1, 125, 126, 250, 251)) {
                assertThat(weir.log(folder, limit)).isEqualTo(whole.subList(0, limit));
            }
        }
    }

    @Test
    void manyVersionsAreDescribedAndLookedForAtOnce() {
        List<Entry> versions = Stream.of("b", "a", "b")
                .map(name -> weir.put(name, Guids.toBytes(Guids.next()))
                        .receipt()
                        .entries()
                        .get(0))
                .toList();
        Digest stored = versions.get(1).content().digest();

        assertThat(weir.describeAll(versions))
                .extracting(described -> described.version().entry() + " " + described.next())
                .containsExactly("b@1 true", "a@1 false", "b@2 false");
        assertThat(weir.stored(List.of(Digest.of(new byte[3]), stored))).containsExactly(stored);
    }
}
