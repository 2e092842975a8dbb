package dev.weir.server.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.content.FileTree;
import dev.weir.metadata.FileJournal;
import dev.weir.metadata.Journal;
import dev.weir.metadata.LockFile;
import dev.weir.objects.Change;
import dev.weir.objects.Commit;
import dev.weir.objects.Content;
import dev.weir.objects.Decoder;
import dev.weir.objects.Encoder;
import dev.weir.objects.Entry;
import dev.weir.objects.Execution;
import dev.weir.objects.FolderPin;
import dev.weir.objects.Hold;
import dev.weir.objects.JobId;
import dev.weir.objects.Kind;
import dev.weir.objects.Name;
import dev.weir.objects.Pin;
import dev.weir.objects.Ruling;
import dev.weir.objects.Run;
import dev.weir.objects.Value;
import dev.weir.objects.Version;
import dev.weir.objects.VersionId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;

class JournalFuzzTest {
    private static final Content CONTENT = Content.of(new byte[] {1}, Content.Mode.FILE);
    private static final UUID ID = new UUID(1, 2);
    private static final Entry ENTRY = new Entry(Name.of("raw/a.csv"), new VersionId(ID, 2), Kind.SOURCE, CONTENT);
    private static final List<byte[]> RECORDS = changes().stream()
            .map(change -> Encoder.encode(
                    new Commit(new Commit.Header(1, Instant.EPOCH, "ada", "why"), List.of(ID), List.of(change), ID)))
            .toList();

    private Path folder;
    private LockFile locks;
    private Journal journal;

    private static List<Change> changes() {
        JobId job = new JobId("fit", Map.of("s", "a"));
        List<Pin> pins = List.of(
                ENTRY, new FolderPin(Name.of("raw"), CONTENT.digest(), 1, List.of(ENTRY), List.of(Name.of("raw/b"))));
        Execution execution = new Execution("host", "sh", Instant.EPOCH, Duration.ofSeconds(1), 1, CONTENT, "failed");
        return List.of(
                new Version(ENTRY, 1, ID, pins, "note", CONTENT),
                new Run(
                        ID,
                        job,
                        ENTRY,
                        CONTENT.digest(),
                        1,
                        1,
                        Run.Outcome.FAILED,
                        "new",
                        Map.of("k", "1"),
                        pins,
                        List.of(ENTRY.name()),
                        pins,
                        execution),
                new Change.Removed(ENTRY),
                new Change.Moved(ENTRY, Name.of("b.csv")),
                new Change.Retired(job),
                new Change.Tagged("v1", 1L),
                new Change.Annotated(ENTRY.id(), "kelvin", Value.parse("290"), true),
                new Change.Tracked(Name.of("raw"), true),
                new Change.Settled(ENTRY, Hold.Outcome.APPROVED),
                new Ruling(
                        "fit",
                        Ruling.Outcome.RAN,
                        1,
                        Duration.ofSeconds(1),
                        CONTENT.digest(),
                        CONTENT.digest(),
                        CONTENT));
    }

    @BeforeProperty
    void create() throws IOException {
        folder = Files.createTempDirectory("journal");
        locks = LockFile.open(folder.resolve("locks"), "here");
        journal = new FileJournal(Files.createFile(folder.resolve("journal")), locks);
    }

    @AfterProperty
    void delete() throws IOException {
        locks.close();
        for (Path file : FileTree.children(folder)) {
            Files.delete(file);
        }
        Files.delete(folder);
    }

    @Provide
    Arbitrary<byte[]> records() {
        return Fuzz.bytes(RECORDS);
    }

    @Provide
    Arbitrary<byte[]> files() throws IOException {
        Journal.Cursor first =
                journal.append(Journal.Cursor.START, RECORDS.subList(0, 1)).getFirst();
        journal.append(first, RECORDS.subList(1, RECORDS.size()));
        return Fuzz.bytes(List.of(Files.readAllBytes(folder.resolve("journal"))));
    }

    @Property(seed = "1")
    void aRecordIsACommitOrAnError(@ForAll("records") byte[] record) throws Exception {
        Fuzz.survives(() -> Decoder.commit(record));
    }

    @Property(seed = "2")
    void aDamagedFileGivesItsFirstRecordsOrAnError(@ForAll("files") byte[] file) throws Exception {
        Files.write(folder.resolve("journal"), file);
        Fuzz.survives(() -> {
            List<Journal.Item> items = journal.read(Journal.Cursor.START, 100);
            assertThat(items.stream().map(Journal.Item::record))
                    .containsExactlyElementsOf(RECORDS.subList(0, items.size()));
        });
    }
}
