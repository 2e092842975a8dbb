package dev.weir.server.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.client.Archive;
import dev.weir.client.Replication;
import dev.weir.client.Role;
import dev.weir.client.Settings;
import dev.weir.client.Transaction;
import dev.weir.client.Weir;
import dev.weir.content.ContentWriter;
import dev.weir.content.Piece;
import dev.weir.engine.execution.Machine;
import dev.weir.metadata.Submission;
import dev.weir.node.Backup;
import dev.weir.node.Caller;
import dev.weir.node.Store;
import dev.weir.node.StoreFolder;
import dev.weir.objects.Attributes;
import dev.weir.objects.Content;
import dev.weir.objects.care.Cleaning;
import dev.weir.objects.propagation.Progress;
import dev.weir.osd.Upload;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Interleavings with the collector that a race meets too rarely, each forced. */
class CollectionRaceTest {
    private static final Cleaning NOW = new Cleaning(false, false, Duration.ZERO);

    @TempDir
    Path folder;

    private Weir store;

    @BeforeEach
    void open() {
        store = Weir.create(folder.resolve("store"));
    }

    @AfterEach
    void close() {
        try (Weir closing = store) {
            assertThat(closing.care().verify(Progress.NONE).isSound()).isTrue();
        }
    }

    private static byte[] noise(int size) {
        byte[] bytes = new byte[size];
        new Random(size).nextBytes(bytes);
        return bytes;
    }

    private static Progress once(Runnable action) {
        AtomicBoolean done = new AtomicBoolean();
        return new Progress() {
            @Override
            public void copied(long bytes, long total) {
                if (!done.getAndSet(true)) {
                    action.run();
                }
            }
        };
    }

    private void purgeFirstVersion(String name) {
        store.care().purge(store.latest().file(name + "@1"), false, "asked to", Progress.NONE);
    }

    private long backUp(Progress progress) {
        try (Backup backup = Backup.open(folder.resolve("backup").toString(), Map.of(), true)) {
            return new Replication(Archive.of(store), backup).run(progress);
        }
    }

    private Weir restored() {
        Weir restored = Weir.create(folder.resolve("restored"));
        try (Backup backup = Backup.open(folder.resolve("backup").toString(), Map.of(), false)) {
            new Replication(backup, Archive.of(restored)).run(Progress.NONE);
        }
        assertThat(restored.care().verify(Progress.NONE).isSound()).isTrue();
        return restored;
    }

    @Test
    void aRestoreKeepsAChunkThatIsAlsoTheWholeOfAnErasedFile() {
        store.put("long", new byte[3 << 20]);
        store.put("short", new byte[1 << 20]);
        store.put("short", noise(10));
        purgeFirstVersion("short");
        backUp(Progress.NONE);

        try (Weir restored = restored()) {
            assertThat(restored.read("long")).hasBinaryContent(new byte[3 << 20]);
        }
    }

    @Test
    void contentThatIsErasedWhileItIsBackedUpOrReadIsNoDamage() {
        store.put("large", noise(3 << 20));
        store.put("large", noise(10));
        InputStream reading = store.read("large@1");

        assertThat(backUp(once(() -> purgeFirstVersion("large")))).isEqualTo(3);

        assertThatThrownBy(reading::readAllBytes).hasMessageContaining("was purged");
        restored().close();
    }

    @Test
    void aCollectionThatAnotherOvertakesIsToldToRunAgain() {
        store.put("one", noise(10));
        store.put("two", noise(20));
        AtomicInteger calls = new AtomicInteger();
        // The check before it reports once for each pack, so the third call comes from the copying.
        Progress overtaking = new Progress() {
            @Override
            public void copied(long bytes, long total) {
                if (calls.incrementAndGet() == 3) {
                    store.care().collect(NOW, Progress.NONE);
                }
            }
        };

        assertThatThrownBy(() -> store.care().collect(NOW, overtaking)).hasMessageContaining("run this one again");
    }

    @Test
    void anUploadWhosePackIsCollectedIsRefusedWhenItIsReadOrAdopted() {
        try (Store parts =
                Store.open(new StoreFolder(folder.resolve("store")), new Machine(Map.of()), Settings.defaults())) {
            Upload upload = parts.server().targets().upload();
            Content content = ContentWriter.storeText(upload, "not committed yet");
            List<UUID> packs = upload.flush();

            parts.care(new Caller("lab", Role.ADMIN)).collect(NOW, Progress.NONE);

            assertThatThrownBy(() -> upload.fetch(content.digest())).hasMessageContaining("store it again");
            assertThatThrownBy(() -> parts.server().targets().upload().adopt(packs))
                    .hasMessageContaining("store it again");
        }
    }

    @Test
    void aRecipeThatJoinsAnUploadAfterItsDraftIsNotCommittedWithoutItsChunks() {
        Transaction littering = store.begin().put("small", new ByteArrayInputStream(noise(10)), Attributes.NONE);
        Content garbage = ContentWriter.store(littering.content(), noise(3 << 20), Content.Mode.FILE);
        littering.commit("");
        Piece recipe = store.pieces().fetch(garbage.digest());
        store.care().collect(NOW, Progress.NONE);
        AtomicReference<Upload> upload = new AtomicReference<>();
        // A commit reads the clock between its draft and its seal.
        InstantSource meanwhile = () -> {
            upload.get().add(recipe);
            return Instant.now();
        };
        try (Store parts = Store.open(
                new StoreFolder(folder.resolve("store")),
                new Machine(Map.of()),
                Settings.defaults().withClock(meanwhile.withZone(ZoneOffset.UTC)))) {
            upload.set(parts.server().targets().upload());
            Submission tagging = Submission.of("lab", "", upload.get(), draft -> draft.tag("tag", 1));

            assertThatThrownBy(() -> parts.server().commit(tagging)).hasMessageContaining("store it again");
        }
        assertThat(store.contains(garbage)).isFalse();
    }

    @Test
    void aWriterThatCountsOnCollectedChunksIsRefused() {
        byte[] bytes = noise(3 << 20);
        Transaction littering = store.begin().put("small", new ByteArrayInputStream(noise(10)), Attributes.NONE);
        ContentWriter.store(littering.content(), bytes, Content.Mode.FILE);
        littering.commit("");
        bytes[0]++;
        Transaction counting = store.begin().put("large", new ByteArrayInputStream(bytes), Attributes.NONE);

        store.care().collect(NOW, Progress.NONE);

        assertThatThrownBy(() -> counting.commit("")).hasMessageContaining("store it again");
    }
}
