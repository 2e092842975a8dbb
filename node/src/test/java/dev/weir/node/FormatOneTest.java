package dev.weir.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.client.Archive;
import dev.weir.client.Replication;
import dev.weir.client.Weir;
import dev.weir.objects.Attributes;
import dev.weir.objects.Change;
import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.Entry;
import dev.weir.objects.Hold;
import dev.weir.objects.Kind;
import dev.weir.objects.Lineage;
import dev.weir.objects.Name;
import dev.weir.objects.Ruling;
import dev.weir.objects.Run;
import dev.weir.objects.Version;
import dev.weir.objects.care.Health;
import dev.weir.objects.propagation.Decided;
import dev.weir.objects.propagation.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A store and its backup as format 1 first wrote them. Every later version must open them whole: never make them anew. */
class FormatOneTest {
    private static final Path FIXTURE = Path.of("src/test/resources/format-1");

    @TempDir
    Path folder;

    private Weir openStore() throws IOException {
        Path store = FIXTURE.resolve("store");
        try (Stream<Path> files = Files.walk(store)) {
            for (Path file : files.toList()) {
                Files.copy(file, folder.resolve("store").resolve(store.relativize(file)));
            }
        }
        return Weir.open(folder.resolve("store"));
    }

    @Test
    void theStoreOpensWhole() throws IOException {
        try (Weir weir = openStore()) {
            check(weir);
        }
    }

    @Test
    void theBackupRestoresWhole() throws IOException {
        try (Weir weir = Weir.create(folder.resolve("restored"));
                Backup backup = Backup.open(FIXTURE.resolve("backup").toString(), Map.of(), false)) {
            new Replication(backup, Archive.of(weir)).run(Progress.NONE);
            check(weir);
        }
    }

    private static void check(Weir weir) throws IOException {
        List<Change> changes = new ArrayList<>();
        for (long at = 0; at < weir.latest().commit(); at++) {
            changes.addAll(weir.commits(at, 1).getFirst().changes());
        }
        assertThat(weir.latest().commit()).isEqualTo(40);
        assertThat(changes.stream()
                        .map(change -> change.getClass().getSimpleName())
                        .distinct())
                .containsExactlyInAnyOrder(
                        "Version",
                        "Run",
                        "Ruling",
                        "Removed",
                        "Moved",
                        "Retired",
                        "Tagged",
                        "Annotated",
                        "Tracked",
                        "Settled",
                        "Condemned",
                        "Erased",
                        "Restored");
        assertThat(all(changes, Run.class).map(Run::outcome)).contains(Run.Outcome.values());
        assertThat(all(changes, Change.Erased.class).map(Change.Erased::why)).contains(Change.Erased.Why.values());
        assertThat(all(changes, Version.class).map(version -> version.entry().kind()))
                .contains(Kind.values());
        assertThat(weir.care().verify(Progress.NONE)).matches(Health::isSound);

        for (Entry version : all(changes, Version.class).map(Version::entry).toList()) {
            assertThat(weir.describe(version).commit().author()).isEqualTo("ada");
            if (Set.of("secret@1", "note@3", "upper@3", "upper@4").contains(version.toString())) {
                assertThatThrownBy(() -> weir.read(version)).hasMessageMatching(".*was (purged|freed) in commit.*");
            } else {
                assertThat(Digest.of(weir.read(version).readAllBytes()))
                        .isEqualTo(version.content().digest());
            }
        }
        assertThat(weir.read("long.txt")).hasContent("a line that repeats\n".repeat(70_000));
        assertThat(weir.read("upper@2")).hasContent("SECOND\n");
        assertThat(weir.read(weir.at("draft").file("fit.json"))).hasContent("{\"y\": 21.000000}");
        assertThat(weir.tags()).containsOnlyKeys("draft");
        assertThat(weir.latest().within(Name.of("kit")).stream()
                        .map(entry -> entry.content().mode()))
                .contains(Content.Mode.values());
        assertThat(weir.describe(weir.latest().file("kit/run.sh")).attributes())
                .isEqualTo(Attributes.NONE.with("instrument", "ms-two"));
        assertThat(weir.holds())
                .extracting(Hold::outcome)
                .containsExactly(Hold.Outcome.REJECTED, Hold.Outcome.APPROVED, Hold.Outcome.OPEN);
        assertThat(weir.decisions("fit.json", 10))
                .extracting(Decided::outcome)
                .contains(Ruling.Outcome.DEFERRED, Ruling.Outcome.RAN);
        assertThat(weir.lineage(List.of(weir.latest().file("list@1")), Lineage.Direction.UP, 1)
                        .versions())
                .extracting(Entry::toString)
                .contains("kit/run.sh@1", "kit/link@1");
    }

    private static <T> Stream<T> all(List<Change> changes, Class<T> kind) {
        return changes.stream().filter(kind::isInstance).map(kind::cast);
    }
}
