package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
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
    void aFolderThatIsStillReadIsNotWithdrawnWithItsStepAndCanBeKept() throws IOException {
        lab.write("weir.yaml", FOREACH)
                .write("in/a.txt", "1\n")
                .write("in/b.txt", "2\n")
                .sync();
        lab.write("weir.yaml", "steps:\n" + FOREACH.substring(FOREACH.indexOf("  all:")));
        assertThat(lab.weir("sync").err())
                .contains("step all needs out/, which no step makes any longer; `weir put out`");
        assertThat(lab.file("out/a.txt")).exists();

        lab.ok("put", "out");
        assertThat(lab.sync()).isEmpty();
        assertThat(lab.status("out/a.txt")).isEqualTo("2 current");
        assertThat(lab.read("all.txt")).isEqualTo("a\n1\nb\n2\n");
    }
}
