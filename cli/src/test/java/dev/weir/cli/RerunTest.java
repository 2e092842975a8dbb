package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.content.FileTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What runs after a change, and what does not. */
class RerunTest extends InLab {
    @Test
    void touchingASourceRunsNothing() throws Exception {
        chain();
        long commits = lab.commits();
        lab.sh("touch raw.txt clean.sh weir.yaml");

        assertThat(lab.sync()).isEmpty();
        assertThat(lab.commits()).isEqualTo(commits);
    }

    @Test
    void otherBytesOfTheSameSizeAndAnOlderTimeAreANewVersion() throws Exception {
        chain();
        lab.sync();
        lab.sh("touch -r raw.txt $HOME/time; printf 'a\\n#\\n' > raw.txt; touch -r $HOME/time raw.txt");
        assertThat(lab.sync()).containsExactly("clean ran", "count ran");

        lab.sh("printf 'c\\nd\\n' > raw.txt; touch -t 200101010000 raw.txt");
        assertThat(lab.sync()).containsExactly("clean ran", "count ran");
        assertThat(lab.cat("raw.txt@3")).isEqualTo("c\nd\n");
    }

    @Test
    void aCommentInAScriptRunsThatStepAndNothingAfterIt() throws IOException {
        chain();
        lab.edit("clean.sh", "grep", "# drops comments\ngrep");

        assertThat(lab.sync()).containsExactly("clean ran");
        assertThat(lab.status("clean.txt")).isEqualTo("1 current");
        assertThat(lab.ok("why", "clean.txt").out()).contains("code clean.sh changed", "the same bytes");
    }

    @Test
    void theCommandAHelperAToolOrAVariableEachMakeANewProcessVersion() throws IOException {
        Files.writeString(lab.home.resolve("version"), "1");
        lab.write("lib/helper.sh", "one")
                .write(
                        "weir.yaml",
                        "steps: {a: {run: echo x > a, code: [lib/], tools: [cat $HOME/version], env: [THREADS], outputs: [a]}}");
        lab.sync();

        lab.edit("weir.yaml", "echo x", "echo  x");
        assertThat(reasons()).containsExactly("ran its command changed");
        lab.write("lib/helper.sh", "two");
        assertThat(reasons()).containsExactly("ran code lib/helper.sh changed");
        Files.writeString(lab.home.resolve("version"), "2");
        assertThat(reasons()).containsExactly("ran tool cat $HOME/version changed");
        lab.environment.put("THREADS", "4");
        assertThat(reasons()).containsExactly("ran env THREADS changed");

        assertThat(lab.ok("log", "step:a", "--json").list("versions", "version"))
                .containsExactly("5", "4", "3", "2", "1");
        assertThat(lab.ok("log", "workflow:main", "--json").list("versions", "version"))
                .hasSize(5);
    }

    private List<String> reasons() {
        return lab.ok("sync", "--json").list("steps", "action", "reason");
    }

    @Test
    void resourcesAreNoReasonToRun() throws IOException {
        chain();
        lab.edit("weir.yaml", "code: [clean.sh]", "code: [clean.sh]\n    resources: {cpus: 64, memory: 4G, time: 1h}");

        assertThat(lab.sync()).isEmpty();
    }

    @Test
    void anEarlierContentReusesTheEarlierResultsAsNewVersions() throws IOException {
        chain();
        lab.write("raw.txt", "a\n").sync();

        assertThat(lab.write("raw.txt", "a\nb\n").sync()).containsExactly("clean reused", "count reused");
        assertThat(lab.read("count.txt")).isEqualTo(lab.cat("count.txt@3")).isEqualTo("2\n");
        assertThat(lab.lineage("count.txt", "--up"))
                .contains("raw.txt@3", "clean.txt@3")
                .doesNotContain("raw.txt@1");
    }

    @Test
    void aStepWithoutTheCacheIsNeverReusedAndForceRunsAnyStep() throws IOException {
        chain();
        lab.edit("weir.yaml", "code: [clean.sh]", "code: [clean.sh]\n    cache: false")
                .write("raw.txt", "a\n")
                .sync();

        assertThat(lab.write("raw.txt", "a\nb\n").sync()).containsExactly("clean ran", "count reused");
        assertThat(lab.ok("sync", "--force", "count", "--json").steps()).containsExactly("count ran");
    }

    @Test
    void swappedInputsAreNotTheSameInputs() throws IOException {
        lab.write("a", "1")
                .write("b", "2")
                .write("weir.yaml", "steps: {join: {run: cat a b > c, inputs: [a, b], outputs: [c]}}")
                .sync();

        assertThat(lab.write("a", "2").write("b", "1").sync()).containsExactly("join ran");
        assertThat(lab.read("c")).isEqualTo("21");
    }

    @Test
    void parametersArriveAsWrittenAndStayText() throws IOException {
        lab.write("weir.yaml", """
                params: {small: 1e-3, id: 010, answer: no, trap: '$(touch $HOME/hacked); "', other: 1}
                steps:
                  show:
                    run: echo "$small $id $answer $trap" > shown
                    params: [small, id, answer, trap]
                    outputs: [shown]
                """).sync();
        assertThat(lab.read("shown")).isEqualTo("1e-3 010 no $(touch $HOME/hacked); \"\n");
        assertThat(lab.home.resolve("hacked")).doesNotExist();

        assertThat(lab.edit("weir.yaml", "other: 1", "other: 2").sync()).isEmpty();
        lab.edit("weir.yaml", "010", "10");
        assertThat(reasons()).containsExactly("ran parameter id changed from 010 to 10");
        assertThat(lab.ok("log", "step:show", "--json").list("versions", "version"))
                .hasSize(1);
    }

    @Test
    void anOldResultsLineageStillNamesTheOldSource() throws IOException {
        chain();
        lab.write("raw.txt", "a\n").sync();

        assertThat(lab.lineage("count.txt@1", "--up"))
                .containsOnly("count.txt@1", "clean.txt@1", "raw.txt@1", "clean.sh@1", "step:clean@1", "step:count@1");
        assertThat(lab.lineage("raw.txt@1", "--down")).containsOnly("raw.txt@1", "clean.txt@1", "count.txt@1");
    }

    @Test
    void aDryRunSaysWhatWillAndWhatMayRunAndChangesNothing() throws IOException {
        chain();
        long commits = lab.commits();
        List<Path> packs = FileTree.children(lab.store().resolve("packs"));
        lab.write("raw.txt", "a\n");

        assertThat(lab.ok("sync", "--dry-run", "--json").steps()).containsExactly("clean will-run", "count may-run");
        assertThat(lab.commits()).isEqualTo(commits);
        assertThat(FileTree.children(lab.store().resolve("packs"))).containsExactlyInAnyOrderElementsOf(packs);
        assertThat(lab.read("count.txt")).isEqualTo("2\n");
    }

    @Test
    void syncingOneNameRunsOnlyWhatItNeeds() throws IOException {
        chain();
        lab.write("raw.txt", "a\n");

        assertThat(lab.ok("sync", "clean.txt", "--json").steps()).containsExactly("clean ran");
        assertThat(lab.status("count.txt")).isEqualTo("1 stale");
        assertThat(lab.ok("sync", "count", "--json").steps()).containsExactly("count ran");
    }

    @Test
    void aWaveCrossesWorkflowsAndNoWaitLeavesItForLater() throws IOException {
        chain();
        lab.write("qc.weir.yaml", "steps: {copy: {run: cp count.txt qc.txt, inputs: [count.txt], outputs: [qc.txt]}}")
                .sync();

        assertThat(lab.write("raw.txt", "a\n").ok("put", "raw.txt", "--json").steps())
                .containsExactly("clean ran", "count ran", "qc/copy ran");
        assertThat(lab.read("qc.txt")).isEqualTo("1\n");
        assertThat(lab.write("raw.txt", "b\n")
                        .ok("put", "raw.txt", "--no-wait", "--json")
                        .steps())
                .isEmpty();
        assertThat(lab.status("qc.txt")).isEqualTo("2 stale");
    }

    @Test
    void anOutputThatNoStepMakesIsWithdrawnWithItsHistoryKept() throws IOException {
        chain();
        lab.write("weir.yaml", CHAIN.substring(0, CHAIN.indexOf("  count:"))).sync();

        assertThat(lab.file("count.txt")).doesNotExist();
        assertThat(lab.cat("count.txt@1")).isEqualTo("2\n");
    }

    @Test
    void aFolderOutputHoldsExactlyWhatItsLastRunMade() throws IOException {
        lab.write("names", "a b").write("weir.yaml", """
                steps:
                  split: {run: 'for n in $(cat names); do echo $n > parts/$n; done', inputs: [names], outputs: [parts/]}
                  upper: {foreach: 'parts/{n}', run: 'tr a-z A-Z < parts/$n > upper/$n', outputs: ['upper/{n}']}
                """).sync();

        assertThat(lab.write("names", "b c").sync()).containsExactly("split ran", "upper ran");
        assertThat(FileTree.children(lab.file("upper"))).containsOnly(lab.file("upper/b"), lab.file("upper/c"));
        assertThat(lab.status("parts/b")).isEqualTo("1 current");
    }

    @Test
    void aPutSaysWhenItRanAnOlderScriptThanTheFolders() throws IOException {
        chain();
        lab.write("clean.sh", "cat").write("raw.txt", "#\na\n");

        assertThat(lab.ok("put", "raw.txt").err()).contains("clean.sh has changes that are not stored");
        assertThat(lab.read("count.txt")).isEqualTo("1\n");
    }
}
