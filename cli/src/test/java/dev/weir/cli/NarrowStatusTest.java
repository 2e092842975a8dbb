package dev.weir.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.client.Recording;
import dev.weir.client.Settings;
import dev.weir.client.State;
import dev.weir.client.Status;
import dev.weir.client.Weir;
import dev.weir.folder.ProjectFolder;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.Declarations;
import dev.weir.objects.propagation.Proposal;
import dev.weir.objects.propagation.Request;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Asking about one name looks at less, and must say of it what asking about all would. */
class NarrowStatusTest {
    private Lab lab;

    @BeforeEach
    void create(@TempDir Path folder) throws IOException {
        lab = new Lab(folder, 1);
        lab.write("in/a", "1\n")
                .write("in/b", "2\n")
                .write("other", "3\n")
                .write("weir.yaml", """
                steps:
                  each: {foreach: 'in/{s}', run: 'grep -v bad in/$s > out/$s', outputs: ['out/{s}']}
                  all: {run: cat out/* > all, inputs: [out/], outputs: [all]}
                  side: {run: cp other side, inputs: [other], outputs: [side]}
                """)
                .ok("sync");
    }

    private void check(String name, State state) {
        try (ProjectFolder folder = ProjectFolder.open(lab.root, Settings.of(lab.environment))) {
            List<Status> all = folder.status(Request.everything());
            assertThat(all)
                    .filteredOn(status -> status.name().equals(Name.of(name)))
                    .extracting(Status::state)
                    .containsExactly(state);
            for (Name one : Stream.concat(all.stream().map(Status::name), Stream.of(Name.of("out")))
                    .toList()) {
                assertThat(folder.status(Request.neededFor(List.of(one))))
                        .isEqualTo(all.stream()
                                .filter(status -> status.name().isWithin(one))
                                .toList());
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "true, all, CURRENT",
        "echo 4 > in/a, all, STALE",
        "echo 4 > in/c, out/c, STALE",
        "rm in/b, out/b, STALE",
        "echo 4 > out/a, out/a, EDITED",
        "sed -i s/cat/tac/ weir.yaml, all, STALE",
        "sed -i /side/d weir.yaml, side, STALE",
        "sed -i '/each:/d;/all:/d' weir.yaml, out/a, STALE",
        "sed -i /each:/s/out.[$]s/x/\\;/each:/s/out.{s}/x{s}/ weir.yaml, out/b, STALE"
    })
    void afterAChangeInTheFolder(String change, String name, State state) throws Exception {
        lab.sh(change);

        check(name, state);
    }

    @Test
    void aSyncOfOneNameWithdrawsItIfNoStepMakesIt() throws Exception {
        lab.sh("sed -i /side/d weir.yaml");

        assertThat(lab.ok("sync", "side").out()).containsPattern("withdrew +side");
        assertThat(lab.file("side")).doesNotExist();
    }

    @Test
    void aFileThatItsStepGoesOnMakingIsNotWithdrawn() throws IOException {
        lab.write("two.weir.yaml", "steps: {two: {run: echo 1 > o/1; echo 2 > o/2, outputs: [o/]}}")
                .sync();

        assertThat(lab.edit("two.weir.yaml", "[o/]", "[o/1]")
                        .ok("sync", "--json")
                        .json()
                        .get("withdrawn"))
                .hasToString("[\"o/2\"]");
        assertThat(lab.status("o/1")).isEqualTo("1 current");
    }

    @Test
    void behindAFailure() throws IOException {
        lab.write("in/a", "bad\n").weir("sync");

        check("all", State.BLOCKED);
    }

    @Test
    void forARecordedResultWhoseInputIsEdited() throws IOException {
        try (Weir weir = Weir.open(lab.root);
                Recording recording = weir.record("program")) {
            recording.input("side").close();
            recording.output("recorded").write("5".getBytes(UTF_8));
            recording.commit();
        }
        lab.ok("sync");
        lab.write("other", "6\n");

        check("recorded", State.STALE);
    }

    @Test
    void aNameWithoutAStateIsToldWhy() throws IOException {
        lab.ok("rm", "in/b");

        assertThat(lab.weir("status", "out/b").err()).contains("out/b was removed");
        assertThat(lab.weir("status", "each").err()).contains("`weir why step:each`");
        assertThat(lab.write("new", "").weir("status", "new").err()).contains("`weir put new`");
    }

    @Test
    void forAFileThatOnlyAnotherStepsFolderMakesPartOfTheProject() throws IOException {
        lab.write("more.weir.yaml", "steps: {list: {run: ls notes > list, inputs: [notes/], outputs: [list]}}")
                .write("notes/a", "1\n")
                .sync();
        lab.write("notes/b", "2\n");
        check("notes/b", State.MODIFIED);
    }

    @Test
    void stepsThatHaveNothingToDoWithANameAreNotDeclared() {
        try (Weir weir = Weir.open(lab.root)) {
            Declarations near = weir.declarations(Set.of(Name.of("out/a")), Proposal.NONE);
            assertThat(near.steps()).extracting(Declarations.Step::name).containsExactlyInAnyOrder("each", "all");
            assertThat(near.upstream()).containsExactlyInAnyOrder(Name.of("out/a"), Name.of("in"));
        }
    }
}
