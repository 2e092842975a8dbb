package dev.weir.server.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.client.Archive;
import dev.weir.client.Edit;
import dev.weir.client.Mender;
import dev.weir.client.Replication;
import dev.weir.client.Weir;
import dev.weir.content.FileTree;
import dev.weir.node.Backup;
import dev.weir.objects.Attributes;
import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.Entry;
import dev.weir.objects.Lineage;
import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import dev.weir.objects.care.Health;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.search.Query;
import dev.weir.sqlite.DatabaseException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** One bit at a time, in each file of a store and of its backup. */
@Timeout(value = 3, unit = TimeUnit.HOURS)
class FlippedBitTest {
    private static final int FLIPS = Integer.getInteger("weir.flips", 2);

    private static Path folder;
    private static Path backup;
    private static Image store;
    private static long commits;
    /** What each reference gives, as of each moment. */
    private static Map<List<String>, Digest> truth;

    /** What the indexes say to each of {@link #QUESTIONS}. */
    private static List<Object> answers;

    private static final List<Function<Weir, Object>> QUESTIONS = List.of(
            Weir::tags,
            Weir::holds,
            Weir::newNames,
            Weir::status,
            Weir::savings,
            weir -> weir.latest().trackedFolders(),
            weir -> weir.latest().find(Query.parse(List.of("n=1"), true), "", 100),
            weir -> LongStream.rangeClosed(1, commits).mapToObj(weir::commit).toList(),
            weir -> LongStream.rangeClosed(1, commits)
                    .mapToObj(commit -> weir.at(Long.toString(commit)).within(Name.ROOT))
                    .toList(),
            weir -> weir.latest().within(Name.ROOT).stream().map(weir::describe).toList(),
            weir -> weir.latest().within(Name.ROOT).stream()
                    .map(entry -> weir.log(entry.name().toString(), 100))
                    .toList(),
            weir -> weir.lineage(weir.latest().within(Name.ROOT), Lineage.Direction.BOTH, 100));

    private final Random random = new Random(Long.getLong("weir.seed", 1));
    private final Map<String, Integer> outcomes = new TreeMap<>();

    private interface Check {
        /** Says whether the damage was reported. */
        boolean of(String file, Path copy) throws IOException;
    }

    @BeforeAll
    static void makeAStoreAndABackup(@TempDir Path temporary) throws IOException {
        folder = temporary;
        backup = folder.resolve("backup");
        truth = new LinkedHashMap<>();
        try (Weir weir = Weir.create(folder.resolve("store"))) {
            User user = new User(weir, backup, new Random(1), _ -> {}).settleIn();
            user.perform(User.Act.GC, User.Act.BACKUP, User.Act.WAVE);
            weir.begin()
                    .put(
                            "text",
                            new ByteArrayInputStream("it shrinks\n".repeat(200).getBytes(UTF_8)),
                            Attributes.NONE.with("n", 1))
                    .add(new Edit.Tag("early", 4, false))
                    .commit("");
            weir.begin().move("text", "moved").commit("");
            user.perform(User.Act.BACKUP);
            commits = weir.latest().commit();
            answers = QUESTIONS.stream().map(question -> question.apply(weir)).toList();
            for (long commit = 0; commit <= commits; commit++) {
                String moment = commit == 0 ? "early" : Long.toString(commit);
                for (Entry entry : weir.at(moment).within(Name.ROOT)) {
                    truth.put(
                            List.of(moment, entry.name().toString()),
                            entry.content().digest());
                    if (!entry.name().toString().equals("text")) {
                        truth.put(
                                List.of(Long.toString(commits), entry.toString()),
                                entry.content().digest());
                    }
                }
            }
        }
        store = Image.of(folder.resolve("store"));
    }

    @Test
    void inAPackOrAnIndexItIsHarmlessOrReportedAndThenRepaired() throws IOException {
        Check check = (file, copy) -> {
            try (Weir weir = Weir.open(copy)) {
                boolean whole = readsAll(weir);
                whole &= !file.startsWith("index/") || answersAll(weir);
                Health health = weir.care().verify(Progress.NONE);
                assertThat(whole || !health.isSound())
                        .as("what cannot be read is reported")
                        .isTrue();
                if (!health.isSound()) {
                    try (Backup intact = Backup.open(backup.toString(), Map.of(), false)) {
                        new Mender(weir.care(), health).from(intact.pieces(), "the backup", _ -> {});
                    }
                    Health left = weir.care().repair(Progress.NONE);
                    assertThat(left.isSound() && readsAll(weir)).as("%s", left).isTrue();
                }
                return !health.isSound();
            }
        };
        flip(store, "packs/.+", FLIPS, check);
        flip(store, "index/.+", 8 * FLIPS, check);
    }

    @Test
    void inTheJournalOrTheIdentityItIsReportedWithOrWithoutIndexes() throws IOException {
        flip(store, "journal|weir-store", 4 * FLIPS, (file, copy) -> {
            for (int round = 0; round < 2; round++) {
                try (Weir weir = Weir.open(copy)) {
                    readsAll(weir);
                    assertThat(weir.latest().commit()).isEqualTo(commits);
                    assertThat(weir.care().verify(Progress.NONE).faults())
                            .anyMatch(fault -> fault.contains("journal is damaged"));
                } catch (WeirException e) {
                    assertThat(e).hasMessageContaining(file);
                }
                FileTree.delete(copy.resolve("index"));
            }
            return true;
        });
    }

    @Test
    void inABackupItIsHarmlessOrStopsTheRestore() throws IOException {
        flip(Image.of(backup), ".*[^/]", 2 * FLIPS, (_, copy) -> {
            FileTree.delete(folder.resolve("restored"));
            try (Weir weir = Weir.create(folder.resolve("restored"))) {
                boolean stopped = false;
                try (Backup damaged = Backup.open(copy.toString(), Map.of(), false)) {
                    new Replication(damaged, Archive.of(weir)).run(Progress.NONE);
                } catch (WeirException e) {
                    assertThat(e).hasMessageMatching(".*(damaged|missing|has format).*");
                    stopped = true;
                }
                new Acknowledged(List.of()).checkStore(weir);
                assertThat(readsAll(weir)).isEqualTo(!stopped);
                return stopped;
            }
        });
    }

    @Test
    void deletingEveryIndexLosesNothing() throws IOException {
        Path copy = store.writeTo(folder.resolve("copy"));
        FileTree.delete(copy.resolve("index"));

        try (Weir weir = Weir.open(copy)) {
            assertThat(readsAll(weir)).isTrue();
            assertThat(answersAll(weir)).isTrue();
        }
    }

    /** A read may fail with a message, and never gives other bytes. */
    private static boolean readsAll(Weir weir) throws IOException {
        boolean whole = true;
        Set<Content> read = new HashSet<>();
        for (Map.Entry<List<String>, Digest> asked : truth.entrySet()) {
            try {
                Entry version =
                        weir.at(asked.getKey().get(0)).file(asked.getKey().get(1));
                assertThat(version.content().digest()).as("%s", asked.getKey()).isEqualTo(asked.getValue());
                if (read.add(version.content())) {
                    assertThat(Digest.of(weir.read(version).readAllBytes())).isEqualTo(asked.getValue());
                }
            } catch (WeirException | DatabaseException _) {
                whole = false;
            }
        }
        return whole;
    }

    /** A question may fail with a message, and never gets another answer. */
    private static boolean answersAll(Weir weir) {
        boolean whole = true;
        for (int i = 0; i < QUESTIONS.size(); i++) {
            try {
                assertThat(QUESTIONS.get(i).apply(weir)).as("question %d", i).isEqualTo(answers.get(i));
            } catch (DatabaseException _) {
                whole = false;
            }
        }
        return whole;
    }

    private void flip(Image image, String files, int times, Check check) throws IOException {
        List<String> failures = new ArrayList<>();
        outcomes.clear();
        for (Map.Entry<String, byte[]> file : image.files().entrySet()) {
            for (int i = 0; file.getKey().matches(files) && i < times; i++) {
                byte[] bytes = file.getValue().clone();
                int at = placeIn(bytes);
                int bit = random.nextInt(Byte.SIZE);
                bytes[at] ^= (byte) (1 << bit);
                Path copy = image.writeTo(folder.resolve("copy"));
                Files.write(copy.resolve(file.getKey()), bytes);
                try {
                    outcomes.merge(check.of(file.getKey(), copy) ? "reported" : "harmless", 1, Integer::sum);
                } catch (RuntimeException | AssertionError e) {
                    failures.add(file.getKey() + ", byte " + at + ", bit " + bit + ": " + e);
                }
            }
        }
        System.out.println("flips in " + files + ": " + outcomes);
        assertThat(failures).isEmpty();
        assertThat(outcomes).isNotEmpty();
    }

    /** Headers and tables lie at the ends of a file, and most of an index is blank. */
    private int placeIn(byte[] bytes) {
        int edge = random.nextInt(Math.min(bytes.length, 100));
        int where = random.nextInt(6);
        if (where < 2) {
            return where == 0 ? edge : bytes.length - 1 - edge;
        }
        while (true) {
            int at = random.nextInt(bytes.length - 1);
            if (bytes[at] != 0 || bytes[at + 1] != 0) {
                return at;
            }
        }
    }
}
