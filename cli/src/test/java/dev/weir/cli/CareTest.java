package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.client.Transaction;
import dev.weir.client.Weir;
import dev.weir.content.FileTree;
import dev.weir.objects.Attributes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CareTest extends InLab {
    private static final String SECRET = "patient 4711 has a rare condition";

    private List<Path> packs() {
        return FileTree.children(lab.store().resolve("packs"));
    }

    private static List<Path> holding(Path folder, String text) throws IOException {
        List<Path> found = new ArrayList<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (Files.readString(file, StandardCharsets.ISO_8859_1).contains(text)) {
                    found.add(file);
                }
            }
        }
        return found;
    }

    private void flip(String text) throws IOException {
        Path pack = holding(lab.store().resolve("packs"), text).getFirst();
        flip(pack, Files.readString(pack, StandardCharsets.ISO_8859_1).indexOf(text));
    }

    private static void flip(Path file, int at) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        bytes[Math.floorMod(at, bytes.length)] ^= 1;
        Files.write(file, bytes);
    }

    private List<String> damaged(String... options) {
        return lab.weir(Stream.concat(Stream.of("verify", "--json"), Stream.of(options))
                        .toArray(String[]::new))
                .list("damaged", "subject");
    }

    private void update(String raw) throws IOException {
        lab.write("raw.txt", raw).sync();
    }

    @Test
    void aFlippedByteIsNamedWithAllThatWasBuiltOnItStopsGcAndIsMendedFromTheFolder() throws IOException {
        chain();
        update("# one\nfirst\n");
        flip("# one");

        Lab.Result verified = lab.weir("verify");
        assertThat(verified.exit()).isEqualTo(1);
        assertThat(verified.out()).contains("raw.txt@2; built on it: clean.txt@2, count.txt@2");
        assertThat(lab.weir("cat", "raw.txt").err()).contains("raw.txt@2", "damaged");
        assertThat(lab.weir("gc").err()).contains("the store is damaged");
        assertThat(lab.ok("verify", "--repair").out())
                .contains("raw.txt@2 was restored from the project folder", "is sound");
    }

    @Test
    void anOldResultIsMendedByItsStepAndAnOldSourceOnlyByABackup() throws IOException {
        chain();
        update("x\n# one\ny\n");
        lab.ok("backup", folder.resolve("backup").toString());
        update("later\n");
        flip("x\ny\n");
        assertThat(lab.ok("verify", "--repair").out()).contains("clean.txt@2 was made again by its step");

        Files.delete(holding(lab.store().resolve("packs"), "# one").getFirst());
        assertThat(damaged("--repair")).containsExactly("raw.txt@2");
        lab.ok("verify", "--repair", "--from", folder.resolve("backup").toString());
        assertThat(lab.cat("raw.txt@2")).isEqualTo("x\n# one\ny\n");
    }

    @Test
    void aPackWhoseTableIsDamagedIsSavedThroughTheIndex() throws IOException {
        chain();
        update("# one\nx\n");
        update("later\n");
        flip(holding(lab.store().resolve("packs"), "# one").getFirst(), -1);

        assertThat(damaged()).containsExactly("raw.txt@2");
        lab.ok("verify", "--repair");
    }

    @Test
    void anIndexThatIsWrongIsFoundAndBuiltAgainAndOneThatCannotBeOpenedRebuildsItself() throws Exception {
        chain();
        // It fills a block of its own, which opening the store does not read.
        lab.ok("attr", "raw.txt", "instrument=ms-two" + ".".repeat(4000));
        for (Path index : holding(lab.store().resolve("index"), "ms-two")) {
            flip(index, Files.readString(index, StandardCharsets.ISO_8859_1).indexOf("ms-two"));
        }

        assertThat(lab.weir("verify").out()).contains("differs from a replay of the journal");
        assertThat(lab.ok("verify", "--repair").out()).contains("was built again");
        assertThat(lab.ok("attr", "raw.txt").out()).contains("ms-two");
        flip(lab.store().resolve("index/catalogue.db"), 0);
        assertThat(lab.cat("count.txt")).isEqualTo("2\n");
        // This byte of SQLite's header can make the file read-only.
        byte[] header = Files.readAllBytes(lab.store().resolve("index/catalogue.db"));
        header[18] ^= 8;
        Files.write(lab.store().resolve("index/catalogue.db"), header);
        lab.ok("attr", "raw.txt", "instrument=ms-three");
    }

    @Test
    void damageInTheMiddleOfTheJournalIsReportedAndNeverTakenForItsEnd() throws IOException {
        chain();
        flip(lab.store().resolve("journal"), 40);

        assertThat(lab.weir("verify").out()).contains("journal is damaged at commit 1");
        assertThat(lab.weir("verify", "--repair").exit()).isEqualTo(1);
        flip(lab.store().resolve("journal"), 40);
        lab.ok("verify");
    }

    @Test
    void gcJoinsPacksTakesWhatWasNeverCommittedAndLeavesHistoryAndForeignFilesAlone() throws IOException {
        chain();
        lab.write("twin", "shared").write("other", "shared").ok("put", "twin", "other");
        lab.ok("rm", "twin");
        byte[] large = new byte[20 << 20];
        new Random(1).nextBytes(large);
        Path foreign = Files.writeString(lab.store().resolve("packs/notes.txt"), "mine");
        try (Weir weir = Weir.open(lab.root)) {
            Transaction slow = weir.begin().put("large", new ByteArrayInputStream(large), Attributes.NONE);
            assertThat(lab.ok("gc", "--json").json().get("bytes").asLong()).isLessThan(1000);
            List<Path> before = packs();
            assertThat(lab.ok("gc", "--now", "--dry-run", "--json")
                            .json()
                            .get("bytes")
                            .asLong())
                    .isGreaterThan(15 << 20);
            assertThat(packs()).containsExactlyInAnyOrderElementsOf(before);
            lab.ok("gc", "--now");

            assertThat(packs()).hasSize(2).contains(foreign);
            assertThatThrownBy(() -> slow.commit("")).hasMessageContaining("store it again");
        }
        assertThat(List.of(lab.cat("twin@1"), lab.cat("other"))).containsOnly("shared");
        assertThat(lab.ok("verify").out()).contains("notes.txt is not Weir's");
    }

    @Test
    void onlyOldResultsThatComeOutTheSameAreFreedAndTheyComeBack() throws IOException {
        lab.write(
                        "weir.yaml",
                        CHAIN + "  stamp: {run: 'od -N8 /dev/urandom > stamp', inputs: [raw.txt], outputs: [stamp]}\n")
                .write("clean.sh", "tr a-z A-Z\n");
        update("tagged\n");
        lab.ok("tag", "draft");
        update("old\nlines\n");
        update("older\nlines\nthan\n");
        update("current\n");

        assertThat(lab.ok("gc", "--old-results", "--json").list("freed", "name", "version"))
                .containsExactlyInAnyOrder("clean.txt 2", "count.txt 2", "clean.txt 3", "count.txt 3");
        assertThat(holding(lab.store(), "OLD")).isEmpty();
        assertThat(lab.weir("cat", "clean.txt@2").err()).contains("freed", "weir reproduce clean.txt@2");
        assertThat(lab.lineage("count.txt@2", "--up")).contains("raw.txt@2");
        lab.ok("verify");
        lab.ok("reproduce", "count.txt@2");
        assertThat(lab.cat("clean.txt@2")).isEqualTo("OLD\nLINES\n");
        lab.write("raw.txt", "older\nlines\nthan\n");
        assertThat(lab.sync()).contains("clean ran", "count ran");
    }

    @Test
    void aPurgeAsksReallyErasesSaysWhatWasBuiltOnItAndLeavesARecord() throws IOException {
        chain();
        update("# " + SECRET + "\nc\n");
        lab.ok("put", "raw.txt", "--as", "copy");
        Path backup = folder.resolve("backup");
        lab.ok("backup", backup.toString());
        update("c\nd\ne\n");
        assertThat(lab.weir("purge", "raw.txt@2", "--yes", "-m", "x").err())
                .contains("copy@1 has them, and is current");
        lab.ok("rm", "copy");
        assertThat(lab.in(lab.root, "yes\n", "purge", "raw.txt@2", "-m", "x").err())
                .contains("raw.txt@2, copy@1", "clean.txt@2", "nothing was erased");
        assertThat(holding(lab.store(), SECRET)).isNotEmpty();

        assertThat(lab.in(lab.root, "raw.txt@2\n", "purge", "raw.txt@2", "-m", "Consent withdrawn")
                        .exit())
                .isZero();
        assertThat(holding(lab.root, SECRET)).isEmpty();
        assertThat(lab.weir("cat", "raw.txt@2").err()).contains("purged in commit", "by lab");
        assertThat(lab.ok("log", "raw.txt").out()).contains("purged: Consent withdrawn");
        lab.ok("verify");

        lab.ok("backup", backup.toString());
        Lab restored = new Lab(Files.createDirectory(folder.resolve("restored")), 1);
        restored.ok("restore", backup.toString());
        restored.ok("verify");
        assertThat(holding(restored.root, SECRET)).isEmpty();
    }

    @Test
    void theLogOfARunOrOfAFailureCanBePurged() throws IOException {
        lab.write("weir.yaml", "steps: {s: {run: 'rev in; grep -q ok in && cp in out', inputs: [in], outputs: [out]}}")
                .write("in", "ok drowssap\n")
                .sync();
        lab.write("in", "nekot\n").weir("sync");

        lab.ok("purge", "out@1", "--log", "--yes", "-m", "leak");
        lab.ok("purge", "s", "--log", "--yes", "-m", "leak");
        assertThat(holding(lab.store().resolve("packs"), "password")).isEmpty();
        assertThat(holding(lab.store().resolve("packs"), "token")).isEmpty();
        assertThat(lab.ok("show", "out").out()).contains("purged");
        lab.write("in", "ok drowssap\n").sync();
        lab.ok("verify");
    }

    @Test
    void aBackupGrowsByWhatIsNewAndRestoresTheWholeProject() throws IOException {
        chain();
        Path backup = folder.resolve("backup");
        lab.ok("backup", backup.toString());
        update("new line\n");
        lab.ok("gc");
        lab.ok("backup", backup.toString());
        assertThat(holding(backup.resolve("packs"), "grep -v")).hasSize(1);
        assertThat(lab.ok("backup", backup.toString()).out()).startsWith("Copied 0 commits");

        Lab restored = new Lab(Files.createDirectory(folder.resolve("restored")), 1);
        restored.ok("restore", backup.toString());
        assertThat(restored.sync()).isEmpty();
        assertThat(restored.read("clean.txt")).isEqualTo("new line\n");
        assertThat(restored.ok("log", "--json").out())
                .isEqualTo(lab.ok("log", "--json").out());

        restored.write("mine", "x").ok("put", "mine");
        lab.write("yours", "y").ok("put", "yours");
        lab.ok("backup", backup.toString());
        assertThat(restored.weir("backup", backup.toString()).err()).contains("a history of its own");
        assertThat(lab.weir("backup", lab.home.getParent().toString()).err()).contains("holds other files");
    }

    @Test
    void aJournalThatWasCutBackIsNoticedEvenWithoutIndexesAndNoPackIsCollected() throws IOException {
        chain();
        byte[] journal = Files.readAllBytes(lab.store().resolve("journal"));
        List<Path> before = packs();
        Files.write(lab.store().resolve("journal"), new byte[0]);
        FileTree.delete(lab.store().resolve("index"));

        assertThat(lab.weir("verify").out()).contains("ends at commit 0, but has had 2");
        assertThat(lab.weir("gc", "--now").exit()).isEqualTo(1);
        assertThat(packs()).containsExactlyInAnyOrderElementsOf(before);
        Files.write(lab.store().resolve("journal"), journal);
    }

    @Test
    void aPurgeNeverStrandsAFreedResultAndWhatNeedsPurgedBytesSaysSo() throws IOException {
        chain();
        update("later\n");
        lab.write("clean.sh", "tr a-z A-Z\n");
        update("x\ny\nz\n");
        update("last\none\nof\nall\n");
        lab.ok("gc", "--old-results");

        assertThat(lab.weir("purge", "raw.txt@3", "--yes", "-m", "x").err()).contains("clean.txt@3 was freed");
        lab.ok("reproduce", "count.txt@3");
        lab.ok("purge", "raw.txt@3", "--yes", "-m", "x");
        assertThat(lab.weir("reproduce", "count.txt@3").err()).contains("without raw.txt@3: it was purged");
        assertThat(lab.weir("revert", "raw.txt@3").err()).contains("raw.txt@3: it was purged");
        assertThat(lab.ok("gc", "--old-results", "--json").list("freed", "name"))
                .isEmpty();
        lab.ok("reproduce", "count.txt@1");
        lab.ok("reproduce", "count.txt@2");
        lab.ok("purge", "step:clean@1", "--yes", "-m", "x");
        assertThat(lab.ok("show", "clean.txt@1").out()).contains("purged");
    }

    @Test
    void aColleaguesCopyOfAFreedResultIsOnlyOutOfDate() throws IOException {
        chain();
        Path other = Files.createDirectory(folder.resolve("other"));
        lab.in(other, "", "init", "--store", lab.root.toString());
        lab.in(other, "", "sync");
        update("one line\n");
        lab.ok("gc", "--old-results");

        assertThat(lab.in(other, "", "sync").out()).doesNotContain("edited");
        assertThat(other.resolve("count.txt")).hasContent("1");
    }
}
