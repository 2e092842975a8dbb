package dev.weir.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.content.FileTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;

class FailureTest extends InLab {
    @Test
    void aFailureKeepsTheLastGoodOutputBlocksItsDependantsAndSparesOtherBranches() throws IOException {
        chain();
        lab.write("weir.yaml", CHAIN + "  copy: {run: cp raw.txt copy.txt, inputs: [raw.txt], outputs: [copy.txt]}\n")
                .write("clean.sh", "echo half; echo no such column >&2; exit 3");

        Lab.Result result = lab.weir("sync", "--json");

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.steps()).containsExactlyInAnyOrder("clean failed", "count blocked", "copy ran");
        assertThat(result.err()).contains("no such column");
        assertThat(lab.read("clean.txt")).isEqualTo("a\nb\n");
        assertThat(List.of(lab.status("clean.txt"), lab.status("count.txt"), lab.status("copy.txt")))
                .containsExactly("1 failed", "1 blocked", "1 current");
        assertThat(lab.ok("why", "clean").out()).contains("exited with 3", "no such column");
        assertThat(lab.ok("show", "clean.txt").out()).contains("no such column");
    }

    @Test
    void syncTriesAFailedStepAgain() throws IOException {
        lab.write("weir.yaml", "steps: {fetch: {run: cat $HOME/remote > a, outputs: [a]}}");
        assertThat(lab.weir("sync").exit()).isEqualTo(1);
        assertThat(lab.status("a")).isEqualTo("null failed");
        Files.writeString(lab.home.resolve("remote"), "up again");

        assertThat(lab.sync()).containsExactly("fetch ran");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "cp in one|did not make its output two",
                "cp in one; cp in two; echo more >> in|wrote to its input in",
                "cp in one; cp undeclared two|exited with 1",
                "cp in one; ln -s /etc/hostname two|output two is a symbolic link",
                "cp in one; cp in two; sleep 600|time limit of 1s"
            })
    void aStepThatBreaksItsWordFailsAndPublishesNoOutput(String command, String cause) throws IOException {
        lab.write("in", "intact")
                .write("undeclared", "")
                .write(
                        "weir.yaml",
                        "steps: {a: {run: '" + command
                                + "', inputs: [in], outputs: [one, two], resources: {time: 1s}}}");

        assertThat(lab.weir("sync", "--json").list("steps", "action", "reason"))
                .singleElement()
                .asString()
                .startsWith("failed")
                .contains(cause);
        assertThat(lab.ok("ls").out()).isEqualTo("in\nweir.yaml\n");
        assertThat(lab.cat("in")).isEqualTo(lab.read("in")).isEqualTo("intact");
    }

    @Test
    void aSecretReachesItsStepAndNoStoredByte() throws Exception {
        lab.write(
                "weir.yaml",
                "steps: {a: {run: 'echo token $TOKEN; echo ${#TOKEN} > a', secrets: [TOKEN], outputs: [a]}}");
        assertThat(lab.weir("sync").out()).contains("TOKEN is not set");
        lab.environment.put("TOKEN", "hunter2-hunter2");
        lab.sync();

        assertThat(lab.read("a")).isEqualTo("15\n");
        assertThat(lab.ok("show", "a").out()).contains("token [secret]");
        assertThat(lab.sh("grep -rl hunter2 .weir || true")).isEmpty();
        lab.environment.put("TOKEN", "another");
        assertThat(lab.sync()).isEmpty();
    }

    @Test
    void aFlippedStoredByteFailsTheReadAndNamesTheVersion() throws IOException {
        lab.write("a", "precious").ok("put", "a");
        Path pack = FileTree.children(lab.store().resolve("packs")).getFirst();
        byte[] intact = Files.readAllBytes(pack);
        Files.writeString(pack, new String(intact, ISO_8859_1).replace("precious", "previous"), ISO_8859_1);

        for (Lab.Result read : List.of(lab.weir("cat", "a"), lab.weir("get", "a", "-o", "copy"))) {
            assertThat(read.exit()).isEqualTo(1);
            assertThat(read.out()).isEmpty();
            assertThat(read.err()).contains("a@1", "damaged");
        }
        assertThat(lab.file("copy")).doesNotExist();
        Files.write(pack, intact);
    }

    @Test
    void aForeignFileInTheStoreIsLeftAlone() throws IOException {
        lab.write(".weir/store/packs/notes.txt", "mine").write(".weir/store/notes.txt", "mine");
        chain();

        assertThat(List.of(lab.read(".weir/store/packs/notes.txt"), lab.read(".weir/store/notes.txt")))
                .containsOnly("mine");
    }

    static Stream<Arguments> badInput() {
        return Stream.of(
                Arguments.of("put new.txt absent.txt", 1, "there is no file"),
                Arguments.of("put ../home", 2, "leaves the project"),
                Arguments.of("put new.txt --as ../x", 2, "leaves the project"),
                Arguments.of("put new.txt --as step:x", 2, "cannot be a name"),
                Arguments.of("put new.txt raw.txt --as x", 2, "would both be stored as x"),
                Arguments.of("put -", 2, "--as NAME"),
                Arguments.of("put new.txt --attr novalue", 2, "KEY=VALUE"),
                Arguments.of("put .weir", 2, "never stored"),
                Arguments.of("cat raw.txt@7", 1, "has no version 7; its latest is raw.txt@1"),
                Arguments.of("cat raw.txt --at nowhen", 1, "no tag nowhen"),
                Arguments.of("cat raw.txt --at 99", 1, "no commit 99"),
                Arguments.of("get raw.txt -o new.txt", 1, "not stored"),
                Arguments.of("why absent", 1, "nothing is stored under the name absent"),
                Arguments.of("revert raw.txt", 2, "which version"),
                Arguments.of("rm count.txt", 1, "step count makes it"),
                Arguments.of("mv raw.txt clean.sh", 1, "exists already"),
                Arguments.of("sync absent", 1, "absent is not a step"),
                Arguments.of("sync --force absent", 2, "no step absent"),
                Arguments.of("sync -j 0", 2, "1 or more"),
                Arguments.of("sync --dryrun", 2, "weir sync --help"),
                Arguments.of("run -i absent -o x -- true", 1, "there is no file"),
                Arguments.of("run -i count.txt -o raw.txt -- true", 2, "cycle"),
                Arguments.of("lineage raw.txt --format png", 2, "text, dot or mermaid"),
                Arguments.of("run -o out touch out", 2, "put -- between the options and the command"),
                Arguments.of("commit", 2, "no command 'commit'"));
    }

    @Test
    void badInputNamesItsCauseAndChangesNothing() throws Exception {
        chain();
        lab.write("new.txt", "new");
        long commits = lab.commits();
        String files = lab.sh("cksum *");
        badInput().map(Arguments::get).forEach(row -> {
            Lab.Result result = lab.weir(((String) row[0]).split(" ", -1));

            assertThat(result.err())
                    .as("%s", row[0])
                    .startsWith("weir: ")
                    .contains((String) row[2])
                    .hasLineCount(1);
            assertThat(result.exit()).as("%s", row[0]).isEqualTo(row[1]);
        });
        assertThat(lab.commits()).isEqualTo(commits);
        assertThat(lab.sh("cksum *")).isEqualTo(files);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "inputs: [raw.txt]|input: [raw.txt]|weir.yaml:5: unknown key 'input'",
                "inputs: [raw.txt]|inputs: [count.txt]|cycle",
                "inputs: [raw.txt]|inputs: [raw.csv]|weir.yaml:2: step clean needs raw.csv",
                "< raw.txt|< ROOT/raw.txt|absolute path"
            })
    void aBadWorkflowStopsTheSyncBeforeAnythingIsStored(String from, String to, String cause) throws IOException {
        chain();
        long commits = lab.commits();
        lab.write("raw.txt", "new\n").edit("weir.yaml", from, to.replace("ROOT", lab.root.toString()));

        Lab.Result result = lab.weir("sync");

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains(cause);
        assertThat(lab.commits()).isEqualTo(commits);
    }
}
