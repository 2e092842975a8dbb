package dev.weir.server.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.client.Weir;
import dev.weir.content.FileTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The power fails after each call that one real process has made to the file system. */
@EnabledIfSystemProperty(named = "weir.servers", matches = ".*")
class CrashPointTest {
    private static final long SEED = Long.getLong("weir.seed", 1);

    private static Path folder;
    private static Path root;
    private static Image before;
    private static List<Syscall> trace;

    @BeforeAll
    static void traceAPutAWaveACollectionAndBackups(@TempDir Path temporary) throws Exception {
        folder = temporary.toRealPath();
        root = folder.resolve("disk");
        try (Weir store = Weir.create(root.resolve("store"))) {
            new User(store, root.resolve("backup"), new Random(SEED), _ -> {})
                    .settleIn()
                    .perform(User.Act.LITTER);
        }
        before = Image.of(root);
        Path log = folder.resolve("trace");
        String printed = Jvm.run(Jvm.of(
                Syscall.tracer(log),
                folder.resolve("scratch"),
                User.class,
                root.resolve("store"),
                root.resolve("backup"),
                SEED,
                0,
                "BACKUP LARGE WAVE GC_RESULTS BACKUP"));
        try (Stream<String> lines = Files.lines(log)) {
            trace = lines.filter(line -> line.contains("("))
                    .map(Syscall::parse)
                    .filter(call ->
                            call.isBeneath(root) || call.acknowledgement().isPresent())
                    .toList();
        }
        assertThat(trace.stream().flatMap(call -> call.acknowledgement().stream()))
                .containsExactlyElementsOf(new Acknowledged(printed.lines().toList()).lines());
    }

    @Test
    @Timeout(value = 10, unit = TimeUnit.MINUTES)
    void everyStateReopensSoundWithAllThatWasAcknowledged() throws Exception {
        Map<String, Integer> states = new TreeMap<>();
        Disk disk = crashAfterEach(trace, List.of(Disk.Fate.values()), states);

        for (String part : List.of("store", "backup")) {
            assertThat(disk.after(Disk.Fate.KEPT, part).digest())
                    .as("the replay of the " + part)
                    .isEqualTo(Image.of(root.resolve(part)).digest());
        }
        System.out.println("crash points: " + trace.size() + " calls; distinct states " + states);
    }

    @ParameterizedTest
    @ValueSource(strings = {"store/journal", "backup/packs"})
    void aSyncThatIsLeftOutIsNoticed(String path) {
        List<Syscall> careless = trace.stream()
                .filter(call -> !(call.isSync() && call.isBeneath(root.resolve(path))))
                .toList();

        assertThatThrownBy(() -> crashAfterEach(careless, List.of(Disk.Fate.DROPPED), new TreeMap<>()))
                .hasMessageContaining("DROPPED after call");
    }

    private static Disk crashAfterEach(List<Syscall> calls, List<Disk.Fate> fates, Map<String, Integer> states) {
        Disk disk = new Disk(before, SEED);
        List<String> said = new ArrayList<>();
        Set<List<Object>> checked = new HashSet<>();
        for (int i = 0; i < calls.size(); i++) {
            Syscall call = calls.get(i);
            call.acknowledgement().ifPresentOrElse(said::add, () -> call.replay(disk, root));
            Acknowledged acknowledged = new Acknowledged(said);
            List<Runnable> checks = new ArrayList<>();
            for (Disk.Fate fate : fates) {
                for (String part : List.of("store", "backup")) {
                    Image image = disk.after(fate, part);
                    if (checked.add(List.of(
                            part, image.digest(), part.equals("store") ? said.size() : acknowledged.backedUp()))) {
                        states.merge(part + " " + fate, 1, Integer::sum);
                        String where = "the " + part + ", " + fate + " after call " + i + ", " + call.name() + " "
                                + call.texts().getFirst();
                        checks.add(() -> check(part, image, acknowledged, folder.resolve(part + fate), where));
                    }
                }
            }
            checks.parallelStream().forEach(Runnable::run);
        }
        return disk;
    }

    private static void check(String part, Image image, Acknowledged acknowledged, Path place, String where) {
        try {
            FileTree.delete(place);
            Path crashed = image.writeTo(place.resolve(part));
            if (part.equals("store")) {
                try (Weir store = Weir.open(crashed)) {
                    acknowledged.checkStore(store);
                }
                return;
            }
            acknowledged.checkBackup(crashed, place.resolve("restored"));
            try (Weir store = Weir.open(root.resolve("store"))) {
                new User(store, crashed, new Random(SEED), _ -> {}).perform(User.Act.BACKUP);
                assertThat(acknowledged.checkBackup(crashed, place.resolve("restored")))
                        .isEqualTo(store.latest().commit());
            }
        } catch (IOException | RuntimeException | AssertionError e) {
            throw new AssertionError(where + ": " + e, e);
        }
    }
}
