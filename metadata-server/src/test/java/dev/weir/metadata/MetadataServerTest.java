package dev.weir.metadata;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.content.ContentReader;
import dev.weir.content.ContentWriter;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import dev.weir.osd.FolderBlobStore;
import dev.weir.osd.Targets;
import dev.weir.osd.Upload;
import dev.weir.versioning.Draft;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Clock;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.AbstractQueuedSynchronizer;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MetadataServerTest {
    private final Deque<AutoCloseable> opened = new ArrayDeque<>();

    @TempDir
    Path folder;

    /** A server with indexes of its own, over the one journal. */
    private MetadataServer open(String index) throws IOException {
        Path own = Files.createDirectories(folder.resolve(index));
        Path journal = Files.write(
                folder.resolve("journal"), new byte[0], StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        LockFile locks = LockFile.open(folder.resolve("locks"), "here");
        Targets targets = Targets.local(own, 3, new FolderBlobStore(folder));
        MetadataServer server = new MetadataServer(
                new FileJournal(journal, locks), own.resolve("catalogue"), targets, Clock.systemUTC());
        List.of(locks, targets, server).forEach(opened::push);
        return server;
    }

    @AfterEach
    void close() throws Exception {
        for (AutoCloseable part : opened) {
            part.close();
        }
    }

    private static Entry put(MetadataServer server, String name, String text) {
        Upload upload = server.targets().upload();
        Content content = ContentWriter.store(upload, text.getBytes(UTF_8), Content.Mode.FILE);
        Landed landed = server.commit(new Submission(
                "",
                "",
                upload,
                null,
                Set.of(Name.of(name)),
                Submission.drafted(draft -> draft.put(Name.of(name), content))));
        return server.at(landed.position()).find(Name.of(name)).orElseThrow();
    }

    private static void change(MetadataServer server, Consumer<Draft> change) {
        server.commit(Submission.of("", "", server.targets().upload(), change));
    }

    @Test
    void abaIsThreeVersionsOfOneObjectAndEqualContentIsNoCommit() throws IOException {
        MetadataServer server = open("index");
        List<Entry> versions = Stream.of("A", "B", "B", "A")
                .map(text -> put(server, "a", text))
                .toList();

        assertThat(versions).extracting(Entry::version).containsExactly(1, 2, 2, 3);
        assertThat(versions)
                .extracting(entry -> entry.id().object())
                .containsOnly(versions.getFirst().id().object());
        assertThat(server.latest().position()).isEqualTo(3);
    }

    @Test
    void serversThatRaceLoseNoVersion() throws IOException {
        List<MetadataServer> servers = List.of(open("one"), open("other"), open("one"));

        List<Integer> numbers = IntStream.range(0, 60)
                .parallel()
                .mapToObj(i -> put(servers.get(i % 3), "shared", "text " + i).version())
                .sorted()
                .toList();

        assertThat(numbers).isEqualTo(IntStream.rangeClosed(1, 60).boxed().toList());
    }

    @Test
    void contentThatWasNeverUploadedIsRefused() throws IOException {
        MetadataServer server = open("index");
        Content absent = Content.of(new byte[1], Content.Mode.FILE);

        assertThatThrownBy(() -> change(server, draft -> draft.put(Name.of("a"), absent)))
                .hasMessageContaining("not in the store");
        assertThat(server.latest().position()).isZero();
    }

    @Test
    void aNameIsNeverBothAFileAndAFolder() throws IOException {
        MetadataServer server = open("index");
        put(server, "a/b", "text");

        assertThatThrownBy(() -> put(server, "a", "text")).hasMessageContaining("stored as a folder");
        assertThatThrownBy(() -> put(server, "a/b/c", "text")).hasMessageContaining("stored as a file");
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void everyEarlierCommitStillShowsItsOwnNamesAlsoInAnIndexThatIsRebuilt(long seed) throws IOException {
        MetadataServer server = open("index");
        Random random = new Random(seed);
        Map<Name, Entry> names = new TreeMap<>();
        Map<Long, List<Entry>> history = new HashMap<>();
        for (int i = 0; i < 120; i++) {
            Name name = Name.of("f" + random.nextInt(2) + "/" + random.nextInt(3));
            Name other = Name.of("f" + random.nextInt(2) + "/" + random.nextInt(3));
            if (!names.containsKey(name) || random.nextBoolean()) {
                names.put(name, put(server, name.toString(), "text " + random.nextInt(3)));
            } else if (names.containsKey(other)) {
                change(server, draft -> draft.remove(name));
                names.remove(name);
            } else {
                change(server, draft -> draft.move(name, other));
                names.put(other, names.remove(name).named(other));
            }
            history.put(server.latest().position(), List.copyOf(names.values()));
        }

        for (MetadataServer reader : List.of(server, open("rebuilt"))) {
            history.forEach((commit, entries) ->
                    assertThat(reader.at(commit).within(Name.ROOT)).isEqualTo(entries));
        }
    }

    @Test
    void aRequestThatIsSentAgainGetsItsFirstAnswerEvenFromAnotherServer() throws IOException {
        UUID request = UUID.randomUUID();
        Function<MetadataServer, Landed> send = server -> server.commit(new Submission(
                "",
                "",
                server.targets().upload(),
                request,
                Set.of(),
                Submission.drafted(draft -> draft.put(Name.of("a"), Content.EMPTY_FOLDER))));
        MetadataServer server = open("index");
        Landed first = send.apply(server);
        put(server, "a", "later");

        assertThat(send.apply(open("other"))).isEqualTo(first);
        assertThat(server.latest().position()).isEqualTo(2);
    }

    @Test
    void commitsThatWaitTogetherShareAPackAndStillSeeEachOther() throws Exception {
        MetadataServer server = open("index");
        change(server, draft -> draft.put(Name.of("empty"), Content.EMPTY_FOLDER));
        List<String> names =
                List.of("a", "b", "c", "d", "e", "f", "same", "same", "empty/x", "empty/y", "file", "file/in");
        List<Thread> writers = new ArrayList<>();
        List<String> refused = new CopyOnWriteArrayList<>();
        change(server, _ -> {
            for (String name : names) {
                String text = name + writers.size();
                Thread writer = new Thread(() -> put(server, name, text));
                writer.setUncaughtExceptionHandler((_, _) -> refused.add(name));
                writers.add(writer);
                writer.start();
                while (!(LockSupport.getBlocker(writer) instanceof AbstractQueuedSynchronizer)) {
                    Thread.onSpinWait();
                }
            }
        });
        for (Thread writer : writers) {
            writer.join();
        }

        assertThat(refused).containsExactly("file/in");
        assertThat(server.latest().within(Name.ROOT))
                .hasToString("[a@1, b@1, c@1, d@1, e@1, empty/x@1, empty/y@1, f@1, file@1, same@2]");
        assertThat(server.renames()
                        .of(server.at(1)
                                .find(Name.of("empty"))
                                .orElseThrow()
                                .id()
                                .object()))
                .hasSize(1);
        assertThat(server.after(1, 7).stream().flatMap(commit -> commit.packs().stream()))
                .hasSize(1);
        assertThat(ContentReader.text(
                        open("rebuilt").targets(),
                        server.latest().find(Name.of("f")).orElseThrow().content(),
                        ""))
                .isEqualTo("f5");
    }
}
