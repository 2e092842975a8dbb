package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.content.FileTree;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class ForeachTest extends InLab {
    @Test
    void matchesWithEqualBytesDoNotShareAResult() throws IOException {
        lab.write("weir.yaml", FOREACH).write("in/a.txt", "same\n").sync();
        lab.write("in/b.txt", "same\n").sync();

        assertThat(lab.read("all.txt")).isEqualTo("a\nsame\nb\nsame\n");
    }

    @Test
    void aMatchThatVanishesTakesItsOutputWithIt() throws IOException {
        lab.write("weir.yaml", FOREACH)
                .write("in/a.txt", "1\n")
                .write("in/b.txt", "2\n")
                .sync();
        Files.delete(lab.file("in/a.txt"));

        assertThat(lab.sync()).containsExactly("all ran");
        assertThat(lab.read("all.txt")).isEqualTo("b\n2\n");
        assertThat(lab.file("out/a.txt")).doesNotExist();
        assertThat(lab.lineage("all.txt@1", "--up")).contains("in/a.txt@1", "in/b.txt@1");
        assertThat(lab.lineage("in/a.txt@1", "--down")).containsOnly("in/a.txt@1", "out/a.txt@1", "all.txt@1");
    }

    @Test
    void twoMatchesWithOneOutputAreBothNamed() throws IOException {
        lab.write("in/a-1", "")
                .write("in/a-2", "")
                .write(
                        "weir.yaml",
                        "steps: {each: {foreach: 'in/{s}-{lane}', run: 'touch out/$s', outputs: ['out/{s}']}}");

        Lab.Result result = lab.weir("sync");

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.out()).contains("in/a-1", "in/a-2", "both write out/a");
        assertThat(lab.file("out/a")).doesNotExist();
    }

    @Test
    void aFileNameNeverBecomesACommand() throws IOException {
        String name = "x; touch hacked `id` $(id) 'é'";
        lab.write("in/" + name + ".txt", "1\n")
                .write("weir.yaml", FOREACH.substring(0, FOREACH.indexOf("  all:")))
                .sync();

        assertThat(lab.read("out/" + name + ".txt")).isEqualTo(name + "\n1\n");
    }

    @Test
    void oneFailedMatchBlocksTheGatherAndNoOtherMatch() throws IOException {
        lab.write("in/a.txt", "ok\n")
                .write("in/b.txt", "bad\n")
                .write("weir.yaml", FOREACH.replace("cat \"in", "grep ok \"in"));

        assertThat(lab.weir("sync", "--json").steps())
                .containsExactlyInAnyOrder("each ran", "each failed", "all blocked");
        assertThat(lab.write("in/b.txt", "ok\n").sync()).containsExactly("each ran", "all ran");
    }

    @Test
    void aFolderThatIsStillReadIsNotWithdrawnWithItsStep() throws IOException {
        abandonOut();
        for (String command : List.of("sync", "put weir.yaml", "put .")) {
            assertThat(lab.weir(command.split(" ", -1)).err())
                    .contains("step all needs out/, which no step makes any longer; `weir put out`");
        }
        assertThat(lab.weir("revert", "out", "--at", String.valueOf(lab.commits()))
                        .err())
                .contains("only steps' outputs");
        assertThat(lab.ok("why", "each").err()).contains("No workflow has a step each now");
        assertThat(lab.weir("get", "each").err()).contains("no file has that name, only step:each");
        FileTree.delete(lab.file("out"));
        assertThat(lab.weir("sync").err()).contains("`weir get out` and then `weir put out`");
        assertThat(lab.cat("out/a.txt")).isEqualTo("a\n1\n");
    }

    @Test
    void keepingAFolderKeepsItsAbsentAndItsEditedFilesToo() throws IOException {
        abandonOut();
        Files.delete(lab.file("out/a.txt"));
        lab.write("out/c.txt", "edited\n").ok("put", "out", "weir.yaml");
        lab.sync();
        assertThat(lab.status("out/a.txt")).isEqualTo("2 current");
        assertThat(lab.read("out/a.txt")).isEqualTo("a\n1\n");
        assertThat(lab.read("all.txt")).isEqualTo("a\n1\nb\n2\nedited\n");
    }

    private void abandonOut() throws IOException {
        lab.write("weir.yaml", FOREACH)
                .write("in/a.txt", "1\n")
                .write("in/b.txt", "2\n")
                .write("in/c.txt", "3\n")
                .sync();
        lab.write("weir.yaml", "steps:\n" + FOREACH.substring(FOREACH.indexOf("  all:")));
    }
}
