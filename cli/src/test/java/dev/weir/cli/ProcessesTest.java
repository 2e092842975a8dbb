package dev.weir.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.metadata.LockFile;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Several real processes in one project, and processes that die. */
class ProcessesTest extends InLab {
    private void gatedCopy() throws IOException {
        lab.write("in", "old").write("tool", "old").write("weir.yaml", """
                steps:
                  copy:
                    run: echo copy >> $HOME/ran; cat in > out; %s; cat tool >> out
                    code: [tool]
                    inputs: [in]
                    outputs: [out]
                """.replace("%s", Gate.HERE));
    }

    @ParameterizedTest
    @CsvSource({"in,newold", "tool,oldnew"})
    void aChangeWhileAStepRunsGetsASecondRunAndEachNamesWhatItUsed(String changed, String output) throws Exception {
        gatedCopy();
        try (Gate gate = new Gate(lab)) {
            Process sync = lab.start("sync", "--json");
            gate.awaitStep();
            lab.write(changed, "new");
            gate.open();

            assertThat(Lab.finish(sync).steps()).containsExactly("copy ran", "copy ran");
        }
        assertThat(List.of(lab.cat("out@1"), lab.read("out"))).containsExactly("oldold", output);
        assertThat(lab.lineage("out@1", "--up")).contains("in@1", "tool@1");
        assertThat(lab.lineage("out@2", "--up")).contains(changed + "@2");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void killingWeirOrItsStepPublishesNothingLeavesNoProcessAndTheNextSyncFinishes(boolean weirItself)
            throws Exception {
        gatedCopy();
        lab.edit("weir.yaml", "read -r _", "sleep 600 & read -r _")
                .edit("weir.yaml", "echo $$ >&9; sleep 600 &", "sleep 600 & echo $$ >&9;");
        try (Gate gate = new Gate(lab)) {
            Process sync = lab.start("sync");
            ProcessHandle step = gate.awaitStep();
            (weirItself ? sync.toHandle() : step).destroyForcibly();

            assertThat(sync.waitFor()).isNotZero();
            assertThat(gate.awaitNoProcess()).isTrue();
        }
        assertThat(lab.ok("ls").out().lines()).doesNotContain("out");
        assertThat(lab.file("out")).doesNotExist();

        assertThat(lab.sync()).containsExactly("copy ran");
        assertThat(lab.cat("out@1")).isEqualTo("oldold");
    }

    @Test
    void aPutThatIsKilledInMidStreamStoresNothing() throws Exception {
        Process put = lab.start("put", "-", "--as", "big");
        byte[] bytes = new byte[64 << 20];
        new Random(1).nextBytes(bytes);
        put.getOutputStream().write(bytes);
        put.toHandle().destroyForcibly();
        put.waitFor();

        assertThat(lab.store().resolve("packs")).isNotEmptyDirectory();
        assertThat(lab.commits()).isZero();
        lab.in(lab.root, "whole", "put", "-", "--as", "big");
        assertThat(lab.cat("big@1")).isEqualTo("whole");
    }

    @Test
    void eightRunsAndAStatusAtOnceAllFinishWithTheirOwnOutputs() throws Exception {
        lab.write("in", "shared");
        List<Process> processes = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            processes.add(lab.start(
                    "run",
                    "-i",
                    "in",
                    "-o",
                    "out" + i,
                    "--",
                    "echo " + i + " | tee -a $HOME/ran | cat in - > out" + i));
        }
        processes.add(lab.start("status"));

        for (Process process : processes) {
            Lab.Result result = Lab.finish(process);
            assertThat(result.exit()).as(result.err()).isZero();
        }
        for (int i = 0; i < 8; i++) {
            assertThat(lab.read("out" + i)).isEqualTo("shared" + i + "\n");
        }
        assertThat(lab.ran()).hasSize(8);
        assertThat(lab.write("in", "changed").sync()).hasSize(8);
    }

    @Test
    void watchAndSyncTogetherRunAStepOnceAndReadersDoNotWait() throws Exception {
        gatedCopy();
        lab.sync();
        lab.ran();
        Process watch = lab.start("watch", "--settle", "20", "--json");
        try (Gate gate = new Gate(lab);
                BufferedReader watched = watch.inputReader(UTF_8)) {
            lab.sh("printf new > $HOME/in; mv $HOME/in in");
            gate.awaitStep();
            Process sync = lab.start("sync");
            assertThat(sync.errorReader(UTF_8).readLine()).startsWith("Waiting for step copy");
            assertThat(lab.status("out")).isEqualTo("1 stale");
            gate.open();

            assertThat(sync.waitFor()).isZero();
            assertThat(new Lab.Result(0, watched.readLine(), "").steps()).containsExactly("copy ran");
            assertThat(lab.ran()).containsExactly("copy");
            assertThat(lab.read("out")).isEqualTo("newold");
        } finally {
            watch.destroy();
            watch.waitFor();
        }
    }

    @Test
    void aSlowOldWaveNeverUndoesANewerOneAndAJoinNeverMixesThem() throws Exception {
        lab.write("in", "1").write("weir.yaml", """
                steps:
                  slow: {run: '%s; cp in slow', inputs: [in], outputs: [slow]}
                  quick: {run: cp in quick, inputs: [in], outputs: [quick]}
                  join: {run: cat slow quick > both; cmp slow quick, inputs: [slow, quick], outputs: [both]}
                """.replace("%s", Gate.HERE));
        try (Gate gate = new Gate(lab)) {
            Process older = lab.start("sync");
            gate.awaitStep();
            Process newer = lab.write("in", "2").start("sync");
            assertThat(newer.errorReader(UTF_8).readLine()).startsWith("Waiting for step");
            gate.open();

            assertThat(List.of(older.waitFor(), newer.waitFor())).containsOnly(0);
        }
        assertThat(lab.read("both")).isEqualTo(lab.cat("both")).isEqualTo("22");
        assertThat(lab.sync()).isEmpty();
    }

    @Test
    void independentStepsRunAtTheSameTime() throws Exception {
        lab.sh("mkfifo $HOME/meeting");
        lab.write("weir.yaml", """
                steps:
                  speak: {run: echo hello | tee $HOME/meeting > a, outputs: [a]}
                  listen: {run: cat $HOME/meeting > b, outputs: [b]}
                """).ok("sync", "-j", "2");

        assertThat(lab.read("b")).isEqualTo("hello\n");
    }

    @Test
    void aSecondHostIsRefusedWhileTheStoreIsInUse() throws Exception {
        try (LockFile elsewhere = LockFile.open(lab.store().resolve("locks"), "another host")) {
            assertThat(Lab.finish(lab.start("status")).err()).contains("in use on another host");
        }
    }
}
