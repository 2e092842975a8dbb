package dev.weir.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.client.Weir;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The project folder beside its store, and beside git. */
class FolderTest extends InLab {
    private void putThroughTheClient(String name, String text) {
        try (Weir weir = Weir.open(lab.root)) {
            weir.put(name, text.getBytes(UTF_8));
        }
    }

    @Test
    void aNewerSourceInTheStoreUpdatesTheFolder() throws IOException {
        chain();
        putThroughTheClient("raw.txt", "newer\n");

        assertThat(lab.sync()).isEmpty();
        assertThat(List.of(lab.read("raw.txt"), lab.read("count.txt"), lab.status("raw.txt")))
                .containsExactly("newer\n", "1\n", "2 current");
    }

    @ParameterizedTest
    @CsvSource({"put raw.txt,mine", "get --force raw.txt,theirs"})
    void whenBothHaveMovedOnNeitherChangesUntilTheUserChooses(String choice, String winner) throws IOException {
        chain();
        putThroughTheClient("raw.txt", "theirs");
        lab.write("raw.txt", "mine");

        assertThat(lab.weir("sync").exit()).isEqualTo(1);
        assertThat(List.of(lab.read("raw.txt"), lab.cat("raw.txt"), lab.status("raw.txt")))
                .containsExactly("mine", "theirs", "2 conflict");

        lab.ok(choice.split(" ", -1));
        lab.sync();
        assertThat(lab.read("clean.txt")).isEqualTo(winner + "\n");
    }

    @Test
    void anOutputEditedByHandIsNeitherLostNorTakenForAResult() throws IOException {
        chain();
        lab.write("clean.txt", "by hand\n");
        assertThat(lab.sync()).isEmpty();

        lab.write("raw.txt", "a\nb\nc\n").sync();

        assertThat(List.of(lab.read("clean.txt"), lab.read("count.txt"), lab.status("clean.txt")))
                .containsExactly("by hand\n", "3\n", "2 edited");
        assertThat(lab.weir("get", "clean.txt").err()).contains("not stored");
        lab.ok("get", "--force", "clean.txt");
        assertThat(lab.read("clean.txt")).isEqualTo("a\nb\nc\n");
    }

    @Test
    void puttingAnEditedOutputMakesItASourceVersionThatFeedsTheNextStep() throws IOException {
        chain();

        assertThat(lab.write("clean.txt", "by hand\n")
                        .ok("put", "clean.txt", "--json")
                        .steps())
                .containsExactly("count ran");
        assertThat(lab.sync()).isEmpty();
        assertThat(lab.lineage("count.txt", "--up")).contains("clean.txt@2").doesNotContain("raw.txt@1");
    }

    @Test
    void aFileThatWasThereBeforeItsStepIsNotOverwritten() throws IOException {
        lab.write("a", "a year's work")
                .write("weir.yaml", "steps: {a: {run: echo new > a, outputs: [a]}}")
                .sync();

        assertThat(List.of(lab.read("a"), lab.status("a"))).containsExactly("a year's work", "1 edited");
    }

    @Test
    void lineEndsAreKeptToTheByte() throws IOException {
        lab.write("a.csv", "x,y\r\n1,2\r\n").ok("put", "a.csv");
        lab.write("a.csv", "x,y\n1,2\n").ok("put", "a.csv");

        assertThat(List.of(lab.cat("a.csv@1"), lab.cat("a.csv@2"))).containsExactly("x,y\r\n1,2\r\n", "x,y\n1,2\n");
    }

    @Test
    void aFileGoneFromATrackedFolderIsRemovedButAnAbsentFolderOrSourceIsNot() throws Exception {
        lab.write("raw/a", "1").write("raw/b", "2").write("lone", "3").ok("put", "raw", "lone");
        lab.sh("rm raw/a; echo 4 > raw/c");
        lab.sync();
        assertThat(lab.ok("ls").out()).isEqualTo("lone\nraw/b\nraw/c\n");

        lab.sh("rm -r raw lone");
        lab.sync();

        assertThat(lab.sh("cat lone raw/*")).isEqualTo("324\n");
        assertThat(lab.cat("raw/a@1")).isEqualTo("1");
    }

    @Test
    void ignoredFilesAreNotStored() throws IOException {
        lab.write(".weirignore", "\uFEFF*.tmp\r\n!keep.tmp\r\n/big/\r\n");
        for (String name : List.of(
                "a.tmp",
                "d/keep.tmp",
                "big/x",
                "d/big/x",
                ".env",
                "d/__pycache__/x",
                ".git/config",
                ".ipynb_checkpoints/x")) {
            lab.write(name, "text");
        }

        lab.ok("put", ".");

        assertThat(lab.ok("ls").out().lines()).containsExactly(".weirignore", "d/big/x", "d/keep.tmp");
        assertThat(lab.weir("put", ".env").err()).contains("is ignored");
    }

    @Test
    void gitTakesNothingOfTheStoreAndCleansNoHistory() throws Exception {
        Assumptions.assumeFalse(lab.sh("command -v git || true").isEmpty(), "needs git");
        chain();
        assertThat(lab.sh("git init -q . 2>/dev/null; git add .; git ls-files"))
                .contains("raw.txt")
                .doesNotContain(".weir/");

        lab.sh("git rm -rfq --cached .; git clean -xfdq");

        assertThat(lab.sync()).isEmpty();
        assertThat(lab.read("count.txt")).isEqualTo("2\n");
        assertThat(lab.sh("git add .; git ls-files")).doesNotContain(".weir/");
    }

    @Test
    void aSecondFolderTiedToTheStoreGetsItsFilesAndSharesItsChanges() throws IOException {
        chain();
        Path other = Files.createDirectory(folder.resolve("other"));
        lab.in(other, "", "init", "--store", lab.root.toString());
        assertThat(lab.in(other, "", "sync", "--json").steps()).isEmpty();
        Files.writeString(other.resolve("raw.txt"), "a\n");
        assertThat(lab.in(other, "", "sync", "--json").steps()).containsExactly("clean ran", "count ran");

        assertThat(lab.sync()).isEmpty();
        assertThat(lab.read("count.txt")).isEqualTo("1\n");
    }

    @ParameterizedTest
    @CsvSource({"new.csv,true", "run/new.csv,true", ".DS_Store,false"})
    void aNewFileThatAColleaguesRenameLeavesBehindIsPointedOut(String added, boolean told) throws IOException {
        lab.write("data/run/a.csv", "1\n").ok("put", "data");
        Path other = Files.createDirectory(folder.resolve("other"));
        lab.in(other, "", "init", "--store", lab.root.toString());
        lab.in(other, "", "sync");
        lab.in(other, "", "mv", "data", "raw");
        lab.write("data/" + added, "2\n");

        assertThat(lab.ok("sync").err().contains("data/" + added + " was never stored"))
                .isEqualTo(told);
        assertThat(lab.read("data/" + added)).isEqualTo("2\n");
        assertThat(lab.read("raw/run/a.csv")).isEqualTo("1\n");
    }

    @Test
    void namesAreRelativeToWhereTheUserStands() throws IOException {
        Path sub =
                lab.write("a", "top").write("sub/a", "below").write("b", "top").file("sub");
        assertThat(lab.in(sub, "", "put", "a", "../a", lab.file("b").toString()).exit())
                .isZero();

        assertThat(lab.in(sub, "", "cat", "a", "../a@1", "sub/a").out()).isEqualTo("belowtopbelow");
        assertThat(lab.in(sub, "", "rm", "b").exit()).isEqualTo(1);
    }

    @Test
    void aStoreNeedsNoProjectFolder() {
        lab.environment.put("WEIR_STORE", lab.root.toString());

        assertThat(lab.in(lab.home, "piped", "put", "-", "--as", "notes/a").exit())
                .isZero();
        assertThat(lab.in(lab.home, "", "cat", "notes/a").out()).isEqualTo("piped");
        assertThat(lab.in(lab.home, "", "sync").err()).contains("weir init --store");
    }

    @Test
    void ignoringAStoredInputHidesNoneOfItsChangesFromItsSteps() throws IOException {
        chain();

        assertThat(lab.write(".weirignore", "*.txt").write("raw.txt", "a\n").sync())
                .containsExactly("clean ran", "count ran");
    }

    @Test
    void aFileLeftOutOfThisFolderComesBackOnceItIsNoLongerIgnored() throws IOException {
        lab.write("weir.yaml", FOREACH)
                .write("in/a.txt", "1")
                .write("in/b.txt", "2")
                .sync();
        Files.delete(lab.write(".weirignore", "in/b.txt").file("in/b.txt"));
        assertThat(lab.sync()).isEmpty();
        assertThat(lab.file("in/b.txt")).doesNotExist();

        assertThat(lab.write(".weirignore", "").sync()).isEmpty();
        assertThat(lab.read("in/b.txt")).isEqualTo("2");
    }

    @Test
    void aLinkedFolderNamedWithItsSlashIsStoredAndFollowed() throws Exception {
        lab.sh("mkdir $HOME/disk; echo 1 > $HOME/disk/a; ln -s $HOME/disk data; ln -s $HOME/disk other");
        lab.ok("put", "data/");
        assertThat(lab.ok("put", "other").err()).contains("not what it points to");

        lab.write("data/a", "2").sync();

        assertThat(List.of(lab.cat("data/a@1"), lab.cat("data/a@2"))).containsExactly("1\n", "2");
    }

    @Test
    void aFolderFollowsAStoreThatHasMoved() throws IOException {
        Path other = Files.createDirectory(folder.resolve("other"));
        lab.in(other, "", "init", "--store", "../store");
        lab.in(other, "kept", "put", "-", "--as", "a");
        Files.move(folder.resolve("store"), folder.resolve("moved"));
        assertThat(lab.in(other, "", "init").err()).contains("is gone");

        lab.in(other, "", "init", "--store", "../moved");

        assertThat(lab.in(other, "", "cat", "a").out()).isEqualTo("kept");
    }

    @Test
    void aRenamedWorkflowFileIsExplained() throws Exception {
        chain();
        lab.sh("mv weir.yaml new.weir.yaml");
        assertThat(lab.weir("sync").err()).contains("`weir rm weir.yaml`");

        lab.ok("rm", "weir.yaml");

        assertThat(lab.sync()).containsExactly("new/clean reused", "new/count reused");
    }
}
