package dev.weir.server.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.content.FileTree;
import dev.weir.content.Workers;
import dev.weir.metadata.Journal;
import dev.weir.metadata.JournalContract;
import dev.weir.objects.WeirException;
import dev.weir.osd.FolderBlobStore;
import dev.weir.server.Lab;
import dev.weir.server.access.ServerKey;
import dev.weir.server.rpc.Log;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.CuratorFrameworkFactory;
import org.apache.curator.retry.RetryOneTime;
import org.apache.curator.test.TestingServer;
import org.apache.zookeeper.KeeperException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ZooJournalTest extends JournalContract {
    private static TestingServer server;
    private static Zoo zoo;

    private final String project = UUID.randomUUID().toString();

    @TempDir
    Path folder;

    @BeforeAll
    static void start() throws Exception {
        server = Lab.newZooKeeper();
        zoo = new Zoo(server.getConnectString(), new ServerKey(Lab.KEY), new Log(_ -> {}));
        zoo.ensure("/elected", "");
    }

    @AfterAll
    static void stop() throws IOException {
        zoo.close();
        server.close();
    }

    private Journal open(String head, Optional<String> mandate) {
        return new ZooJournal(zoo, () -> mandate, head, new FolderBlobStore(folder));
    }

    /** Each is a new leader. */
    @Override
    protected Journal open() {
        return open(project, Optional.of("/elected"));
    }

    @Override
    protected Supplier<Journal> writers() {
        Journal leader = open();
        return () -> leader;
    }

    @Test
    void aLeaderThatHasBeenDeposedCanNeitherWriteNorReadThoughItThinksThatItLeads() {
        zoo.ensure("/" + project, "");
        Journal deposed = open(project, Optional.of("/" + project));
        Journal.Cursor first = append(deposed, Journal.Cursor.START, "a");
        zoo.call(curator -> curator.delete().forPath("/" + project));
        Journal successor = open();
        assertThat(records(successor, first)).isEmpty();

        assertThatThrownBy(() -> append(deposed, first, "stale")).hasMessageContaining("may or may not");
        assertThatThrownBy(() -> deposed.read(first, 1)).hasMessageContaining("taken over");
        assertThat(records(open(), first)).isEmpty();
        append(open(), first, "b");
        assertThat(records(open("lost-" + project, Optional.of("/elected")), Journal.Cursor.START))
                .containsExactly("a", "b");
    }

    @Test
    void aLeaderThatHasFollowedItsSuccessorRefusesAWriteAndFindsNoDamage() {
        AtomicReference<Optional<String>> mandate = new AtomicReference<>(Optional.of("/elected"));
        Journal deposed = new ZooJournal(zoo, mandate::get, project, new FolderBlobStore(folder));
        Journal.Cursor first = append(deposed, Journal.Cursor.START, "a");
        mandate.set(Optional.empty());
        Journal.Cursor second = append(open(), first, "b");
        assertThat(records(deposed, first)).containsExactly("b");

        assertThatThrownBy(() -> append(deposed, second, "c")).hasMessage("it does not lead");
        mandate.set(Optional.of("/elected"));
        append(deposed, second, "c");
        assertThat(records(open(), first)).containsExactly("b", "c");
    }

    @Test
    void aSegmentWhoseWriterDiedBeforeItsCommitIsAdoptedByTheNextLeaderAndUnseenUntilThen() {
        Journal.Cursor first = append(open(), Journal.Cursor.START, "a");
        new FolderBlobStore(folder)
                .put(
                        "0000000000000000002-0000000001",
                        Segment.of(1, first.hash(), List.of("b".getBytes(UTF_8)))
                                .bytes());

        assertThat(records(open(project, Optional.empty()), first)).isEmpty();
        assertThat(records(open(), first)).containsExactly("b");
    }

    @Test
    void leadersThatOverlapNeverForkHistoryOrLoseWhatTheyAcknowledged() {
        Set<String> acknowledged = ConcurrentHashMap.newKeySet();
        List<CompletableFuture<Void>> leaders = IntStream.range(0, 3)
                .mapToObj(leader -> CompletableFuture.runAsync(
                        () -> {
                            Journal journal = open();
                            for (int i = 0; i < 40 || acknowledged.size() < 10; i++) {
                                String record = leader + "/" + i;
                                try {
                                    Journal.Cursor end = Journal.Cursor.START;
                                    for (Journal.Item item : journal.read(end, 1000)) {
                                        end = item.end();
                                    }
                                    journal.append(end, List.of(record.getBytes(UTF_8)))
                                            .forEach(_ -> acknowledged.add(record));
                                } catch (WeirException e) {
                                    assertThat(e.problem())
                                            .as(e.getMessage())
                                            .isEqualTo(WeirException.Problem.UNAVAILABLE);
                                }
                            }
                        },
                        Workers.pool()))
                .toList();
        leaders.forEach(CompletableFuture::join);

        assertThat(records(open(), Journal.Cursor.START))
                .doesNotHaveDuplicates()
                .containsAll(acknowledged);
    }

    @Test
    void aFlippedByteInASegmentIsDamage() throws IOException {
        append(open(), Journal.Cursor.START, "a record");
        Path segment = FileTree.children(folder).getFirst();
        byte[] whole = Files.readAllBytes(segment);
        for (int at = 0; at < whole.length; at++) {
            byte[] damaged = whole.clone();
            damaged[at] ^= 0x10;
            Files.write(segment, damaged);
            assertThatThrownBy(() -> open(project, Optional.empty()).read(Journal.Cursor.START, 1))
                    .hasMessageContaining("fails its checksum");
        }
    }

    @Test
    void itsNodesAreClosedToAnyoneWithoutTheKey() throws Exception {
        append(open(), Journal.Cursor.START, "a");
        try (CuratorFramework stranger =
                CuratorFrameworkFactory.newClient(server.getConnectString(), new RetryOneTime(100))) {
            stranger.start();
            for (String path : List.of("/weir", "/weir/projects", "/weir/projects/" + project)) {
                assertThatThrownBy(() -> stranger.getData().forPath(path))
                        .isInstanceOf(KeeperException.NoAuthException.class);
            }
        }
    }
}
