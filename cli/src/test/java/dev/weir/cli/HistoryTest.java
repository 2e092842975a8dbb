package dev.weir.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.client.Weir;
import dev.weir.objects.Digest;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** The commands that read history, and those that add to it without erasing any. */
class HistoryTest extends InLab {
    @Test
    void theLogHasEachVersionNewestFirst() throws IOException {
        lab.write("a", "1").ok("put", "a", "-m", "first");
        lab.write("a", "22").ok("put", "a", "-m", "second\033[2J");
        lab.ok("put", "a", "-m", "the same");

        assertThat(lab.ok("log", "a", "--json").list("versions", "name", "version", "author", "message", "size"))
                .containsExactly("a 2 lab second\033[2J 2", "a 1 lab first 1");
        assertThat(lab.ok("log").out()).hasLineCount(2).doesNotContain("\033");
    }

    @Test
    void aTagACommitOrATimeReadsTheProjectAsItWas() throws IOException {
        chain();
        lab.ok("tag", "submitted");
        Lab.Result log = lab.ok("log", "count.txt", "--json");
        lab.write("raw.txt", "a\n").sync();

        for (String moment : List.of(
                "submitted",
                log.list("versions", "commit").get(0),
                log.list("versions", "time").get(0))) {
            assertThat(lab.ok("cat", "count.txt", "--at", moment).out()).isEqualTo("2\n");
        }
        lab.ok("get", ".", "--at", "submitted", "-o", "../then");
        assertThat(folder.resolve("then/raw.txt")).hasContent("a\nb\n");
        assertThat(lab.weir("tag", "submitted").err()).contains("delete it first");
        lab.ok("tag", "-d", "submitted");
        assertThat(lab.ok("tag", "--json").list("tags", "tag")).isEmpty();
    }

    @Test
    void revertMakesANewVersionAndReusesItsResults() throws IOException {
        chain();
        lab.write("raw.txt", "a\n").sync();
        assertThat(lab.write("raw.txt", "unstored").weir("revert", "raw.txt@1").err())
                .contains("not stored");

        assertThat(lab.write("raw.txt", "a\n")
                        .ok("revert", "raw.txt@1", "--json")
                        .steps())
                .containsExactly("clean reused", "count reused");
        assertThat(List.of(lab.read("raw.txt"), lab.read("count.txt"), lab.status("raw.txt")))
                .containsExactly("a\nb\n", "2\n", "3 current");
    }

    @Test
    void aFolderRevertsToAMoment() throws Exception {
        lab.write("d/a", "1").write("d/b", "2").ok("put", "d");
        lab.sh("rm d/a; printf 3 > d/b; printf 4 > d/c");
        lab.sync();

        lab.ok("revert", "d", "--at", "1");

        assertThat(lab.sh("ls d; cat d/*")).isEqualTo("a\nb\n12");
    }

    @Test
    void aRenamedObjectKeepsItsIdAndHistory() throws IOException {
        lab.write("a", "1").ok("put", "a");
        lab.write("a", "2").ok("put", "a");
        String guid = lab.ok("show", "a", "--json").json().get("guid").asString();

        lab.ok("mv", "a", "raw/");

        assertThat(lab.ok("show", "raw/a", "--json").json().get("guid").asString())
                .isEqualTo(guid);
        assertThat(List.of(lab.read("raw/a"), lab.cat("raw/a@1"))).containsExactly("2", "1");
        assertThat(lab.file("a")).doesNotExist();
        assertThat(lab.weir("cat", "a").err()).contains("renamed to raw/a");
    }

    @Test
    void aRenamedFolderKeepsItsVeryFiles() throws Exception {
        lab.write("d/a", "same").write("d/e/b", "same").write("d/c", "other").sh("ln -s a d/link; mkdir d/empty");
        lab.ok("put", "d");
        String inodes = "find %s ! -type d | xargs ls -di | awk '{ print $1 }' | sort";
        String before = lab.sh(inodes.formatted("d"));

        lab.ok("mv", "d", "m");

        assertThat(lab.sh(inodes.formatted("m"))).isEqualTo(before).hasLineCount(4);
        assertThat(lab.file("d")).doesNotExist();
        assertThat(lab.file("m/empty")).isEmptyDirectory();
        assertThat(List.of(lab.read("m/link"), lab.read("m/e/b"), lab.read("m/c")))
                .containsExactly("same", "same", "other");
        lab.write("m/c", "OTHER").sync();
        assertThat(List.of(lab.status("m/a"), lab.status("m/c"))).containsExactly("1 current", "2 current");
    }

    @ParameterizedTest
    @CsvSource({"archive, is ignored", "mine, is in the way", "mine/d, is in the way", "folder, is in the way"})
    void aRenameThatTheFilesCouldNotFollowIsRefused(String to, String why) throws IOException {
        lab.write("d/a", "1")
                .write(".weirignore", "archive/")
                .write("mine", "2")
                .write("folder/a", "3")
                .ok("put", "d");

        assertThat(lab.weir("mv", "d", to).err()).contains(why);
        assertThat(List.of(lab.read("d/a"), lab.cat("d/a"))).containsOnly("1");
    }

    @Test
    void aRenameMayFollowOneThatWasMadeByHand() throws Exception {
        lab.write("a", "1").ok("put", "a");
        lab.sh("mv a b");

        lab.ok("mv", "a", "b");

        assertThat(lab.status("b")).isEqualTo("1 current");
    }

    @Test
    void aFractionIsANumberWithoutItsZeroToo() throws IOException {
        lab.write("a", "1").ok("put", "a", "--attr", "k=.5");

        assertThat(lab.ok("find", "k<1", "k=0.50").out()).contains("a@1");
    }

    @Test
    void aFileThatMovesIntoAFolderOfItsOwnNameFollows() throws IOException {
        lab.write("a", "1").ok("put", "a");
        try (Weir weir = Weir.open(lab.root)) {
            weir.begin().move("a", "b").move("b", "a/c").commit("");
        }

        lab.sync();

        assertThat(lab.read("a/c")).isEqualTo("1");
    }

    @Test
    void aRemovedNameKeepsItsHistoryAndItsTwinsContent() throws IOException {
        lab.write("a", "shared").write("b", "shared").ok("put", "a", "b");

        lab.ok("rm", "a");

        assertThat(lab.file("a")).doesNotExist();
        assertThat(List.of(lab.cat("a@1"), lab.cat("b"))).containsOnly("shared");
        lab.ok("revert", "a@1");
        assertThat(lab.status("a")).isEqualTo("2 current");
    }

    @Test
    void attributesAreTypedAndInheritedUnlessSetOnOneVersion() throws IOException {
        lab.write("a", "1").ok("put", "a", "--attr", "kelvin=293.50", "--attr", "sample=007");
        lab.ok("attr", "a@1", "checked=true");
        lab.write("a", "2").ok("put", "a");
        lab.ok("attr", "a", "--unset", "sample");

        assertThat(lab.ok("attr", "a@1", "--json").out())
                .contains("{\"checked\":true,\"kelvin\":293.50,\"sample\":\"007\"}");
        assertThat(lab.ok("attr", "a").out()).isEqualTo("a@2  kelvin=293.50\n");
    }

    @Test
    void showHasTheProvenanceAttributesAndTheRun() throws Exception {
        chain();
        lab.write("raw.txt", "a\n").sync();

        JsonNode shown = lab.ok("show", "clean.txt@1", "--json").json();

        assertThat(shown.get("sha256").asString())
                .isEqualTo(Digest.of("a\nb\n".getBytes(UTF_8)).toString());
        assertThat(shown.get("next-version").asString()).isEqualTo("clean.txt@2");
        assertThat(shown.at("/used-by/0").asString()).startsWith("count");
        assertThat(shown.at("/generated-by/used/0").asString()).isEqualTo("raw.txt@1");
        assertThat(shown.at("/generated-by/program").asString())
                .isEqualTo(lab.sh("command -v sh").strip());
        assertThat(shown.at("/generated-by/definition").asString()).contains("command: sh clean.sh", "code clean.sh: ");
    }

    @Test
    void lineageStopsAtItsDepthAndItsEdgesJoinItsNodes() throws IOException {
        chain();

        Lab.Result near = lab.ok("lineage", "count.txt", "--depth", "1", "--json");

        assertThat(near.list("nodes", "name")).containsOnly("count.txt", "count", "clean.txt", "step:count");
        assertThat(near.list("nodes", "id"))
                .containsAll(near.list("edges", "from"))
                .containsAll(near.list("edges", "to"));
    }

    @Test
    void aNameStaysTextInADrawing() throws IOException {
        String name = "a\"]; <b>\\";
        lab.write(name, "").ok("put", name);

        assertThat(lab.ok("lineage", name, "--format", "dot").out()).contains("label=\"a\\\"]; <b>\\\\@1\"]");
        assertThat(lab.ok("lineage", name, "--format", "mermaid").out()).contains("[\"a#34;]#59; #60;b#62;#92;@1\"]");
    }

    @Test
    void aSuccessorContinuesAStepsOrAWorkflowsHistory() throws IOException {
        chain();
        lab.ok("supersede", "clean", "count");
        assertThat(lab.ok("log", "step:clean").out()).contains("step:clean@2", "superseded by step:count@1");
        assertThat(lab.sync()).isEmpty();

        lab.write("other.weir.yaml", "steps: {a: {run: cp raw.txt b, inputs: [raw.txt], outputs: [b]}}")
                .sync();
        assertThat(lab.weir("supersede", "main", "other").err()).contains("same inputs and outputs");

        Files.delete(lab.file("weir.yaml"));
        lab.ok("rm", "weir.yaml");
        lab.write("other.weir.yaml", "steps: {a: {run: cp raw.txt count.txt, inputs: [raw.txt], outputs: [count.txt]}}")
                .sync();
        lab.ok("supersede", "main", "other");
        assertThat(lab.ok("log", "workflow:main", "-n", "1").out()).contains("superseded by workflow:other@2");
    }

    @Test
    void provenanceFollowsARenameEvenWhenTheOldNameIsUsedAgain() throws IOException {
        chain();
        lab.ok("tag", "then");
        assertThat(lab.ok("mv", "raw.txt", "old.txt").out()).contains("renamed  raw.txt to old.txt");
        lab.write("raw.txt", "other\n").write("old.txt", "a\n").sync();

        assertThat(lab.lineage("clean.txt@1", "--up")).contains("old.txt@1").doesNotContain("raw.txt@1");
        assertThat(lab.ok("show", "clean.txt@1", "--json")
                        .json()
                        .at("/generated-by/used/0")
                        .asString())
                .isEqualTo("old.txt@1");
        assertThat(lab.ok("diff", "old.txt", "--at", "then").out()).contains("1 line removed");
        assertThat(lab.ok("diff", "raw.txt", "--at", "then").out())
                .startsWith("raw.txt@1, another file of that name, → raw.txt@1");
    }
}
