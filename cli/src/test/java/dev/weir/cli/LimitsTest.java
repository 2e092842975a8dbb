package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.client.Weir;
import dev.weir.objects.Attributes;
import dev.weir.objects.Value;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each limit takes what lies just within it, and refuses what lies past it without storing anything. */
@Timeout(60)
class LimitsTest {
    private static final String STEP = "steps: {s: {run: cp in.json out, inputs: [in.json], outputs: [out]}}\n";

    private Lab lab;

    @BeforeEach
    void create(@TempDir Path folder) throws IOException {
        lab = new Lab(folder, 1).write("in.json", "{\"a\": 1}");
    }

    private void assertRefused(String cause, String... arguments) {
        long commits = lab.commits();
        Lab.Result result = lab.weir(arguments);

        assertThat(result.err()).contains(cause).hasSizeLessThan(300);
        assertThat(result.exit()).isEqualTo(Exit.USAGE);
        assertThat(lab.commits()).isEqualTo(commits);
    }

    @Test
    void runningOutOfMemoryIsOneSentenceThatSaysHowToAllowMore() throws Exception {
        lab.write("t.csv", "id,note\n0,a\n" + ("1," + "x".repeat(1000) + "\n").repeat(40_000));
        lab.ok("put", "t.csv");
        lab.environment.put("JAVA_TOOL_OPTIONS", "-Xmx32m");

        Lab.Result result = Lab.finish(lab.start("whatif", "--set", "t.csv", "id=0", "note=b"));

        assertThat(result.err())
                .contains("weir: out of memory", "WEIR_JAVA_OPTIONS")
                .doesNotContain("\tat ");
        assertThat(result.exit()).isEqualTo(Exit.FAILED);
    }

    /** Each item holds the one before it ten times. */
    private static String bomb(String first, int levels) {
        return IntStream.rangeClosed(1, levels)
                .mapToObj(i -> ", &a" + i + " [" + ("*a" + (i - 1) + ", ").repeat(10) + "]")
                .collect(Collectors.joining("", "[&a0 " + first, "]"));
    }

    static Stream<Arguments> workflows() {
        String chain = IntStream.rangeClosed(1, 200)
                .mapToObj(i -> ", &a" + i + " [*a" + (i - 1) + "]")
                .collect(Collectors.joining("", "[&a0 x", "]"));
        return Stream.of("description: ", "decide: ", "decide: {factors: {in.json: {range: {a: ")
                .flatMap(place -> Stream.of(
                        Arguments.of(
                                place,
                                bomb("x", 30),
                                "with its aliases written out, the file has more than 500,000 values"),
                        Arguments.of(
                                place,
                                bomb("x".repeat(20_000), 3),
                                "with its aliases written out, the file has more than 16,777,216 characters"),
                        Arguments.of(place, chain, "with its aliases written out, the file has more than 100 levels"),
                        Arguments.of(place, "[".repeat(5000), "the file has more than 100 levels"),
                        Arguments.of(place, "&loop [*loop]", "the alias *loop lies inside the value")));
    }

    @ParameterizedTest(name = "{0}{2}")
    @MethodSource("workflows")
    void aWorkflowThatWouldGrowWithoutBoundIsRefusedAtItsLine(String place, String value, String cause)
            throws IOException {
        lab.write("weir.yaml", STEP + place + value);

        assertRefused("weir.yaml:2: " + cause, "sync");
    }

    @Test
    void thousandsOfStepsMayShareAnchorsBesideALongText() throws IOException {
        lab.write(
                "weir.yaml",
                IntStream.range(0, 2000)
                        .mapToObj(i -> "  s" + i + ": {run: touch o" + i + ", outputs: [o" + i + "], env: *env}\n")
                        .collect(Collectors.joining(
                                "",
                                "description: " + "x".repeat(8 << 20)
                                        + "\nsteps:\n  s: {run: x, outputs: [o], env: &env [A, B]}\n",
                                "")));

        assertThat(lab.ok("put", "weir.yaml", "--no-wait").out()).contains("weir.yaml@1");
    }

    @Test
    void aHugeWorkflowFileIsRefusedUnread() throws IOException {
        // Reading this would outlast the timeout, though it takes no room.
        try (RandomAccessFile sparse =
                new RandomAccessFile(lab.file("weir.yaml").toFile(), "rw")) {
            sparse.setLength(1L << 40);
        }

        for (String line : List.of(
                "sync", "status", "put weir.yaml", "put .", "put weir.yaml --as b.weir.yaml", "run -o x -- true")) {
            assertRefused("weir.yaml has more than 16,777,216 bytes", line.split(" ", -1));
        }
    }

    @Test
    void aLargeFileCannotBeRenamedToAWorkflow() throws IOException {
        lab.write("big", "#".repeat((16 << 20) + 1)).ok("put", "big");

        assertRefused("weir.yaml has more than 16,777,216 bytes", "mv", "big", "weir.yaml");
    }

    @Test
    void theLongestNameIsCheckedOutAndALongerOneRefused() throws IOException {
        String longest = ("é".repeat(127) + "/").repeat(11) + "x".repeat(195);
        lab.ok("put", "in.json", "--as", longest);
        lab.ok("put", "in.json", "--as", "y".repeat(255));

        assertThat(lab.read(longest)).isEqualTo(lab.cat(longest + "@1"));
        assertRefused("more than 3,000 bytes", "put", "in.json", "--as", longest + "x");
        assertRefused("more than 255 bytes", "put", "in.json", "--as", "é".repeat(128));
        assertRefused("more than 255 bytes", "mv", longest, "é".repeat(128) + "/a");
        assertRefused("longer than 4096", "cat", "a/".repeat(3000));
    }

    @Test
    void aFoldersFilesCannotOutgrowTheLimitUnderItsNewName() throws IOException {
        String deep = ("d".repeat(200) + "/").repeat(12);
        lab.write("raw/" + deep + "a", "");
        try (Weir weir = Weir.open(lab.root)) {
            assertThatThrownBy(() -> weir.put(deep, lab.file("raw"))).hasMessageContaining("more than 3,000 bytes");
            assertThatThrownBy(() -> weir.put("a\ud800", new byte[1])).hasMessageContaining("surrogate");
        }
        assertThat(lab.commits()).isZero();
    }

    @Test
    void attributesMessagesAndTagsHaveLimits() {
        lab.ok("put", "in.json", "--attr", "k".repeat(1000) + "=" + "v".repeat(65_536), "-m", "m".repeat(65_536));
        lab.ok("tag", "t".repeat(200));

        assertRefused("more than 1,000 characters", "attr", "in.json", "k".repeat(1001) + "=1");
        assertRefused("the value of k has more than 65,536", "put", "in.json", "--attr", "k=" + "v".repeat(65_537));
        assertRefused("the message has more than 65,536", "attr", "in.json", "k=1", "-m", "m".repeat(65_537));
        assertRefused("at most 200 characters", "tag", "t".repeat(201));
    }

    @Test
    void aCommitSetsUpToTenThousandWellTypedAttributesOfAVersion() {
        Attributes most =
                Attributes.parse(IntStream.range(0, 10_000).boxed().collect(Collectors.toMap(i -> "k" + i, _ -> "v")));
        try (Weir weir = Weir.open(lab.root)) {
            assertThatThrownBy(() -> weir.put("a", lab.file("in.json"), most.with("one", "more")))
                    .hasMessageContaining("more than 10,000 attributes");
            assertThatThrownBy(() -> weir.put(
                            "a", lab.file("in.json"), Attributes.NONE.with("k", new Value(Value.Type.NUMBER, "1,5"))))
                    .hasMessageContaining("is not a number");

            assertThat(weir.put("a", lab.file("in.json"), most)).isNotNull();
        }
    }
}
