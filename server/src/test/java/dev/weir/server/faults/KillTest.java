package dev.weir.server.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.client.Settings;
import dev.weir.client.Weir;
import dev.weir.content.FileTree;
import dev.weir.content.Workers;
import java.io.BufferedReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Two processes at a time share a store, and each gets a kill -9 at a random moment. */
class KillTest {
    private static final int KILLS = Integer.getInteger("weir.kills", 20);
    private static final int KILLS_A_STORE = 20;
    private static final List<String> ACTS =
            List.of("PUT", "LARGE", "LITTER", "WAVE", "GC_NOW", "GC_RESULTS", "BACKUP");

    private final Map<String, Integer> killedIn = new ConcurrentSkipListMap<>();

    @Test
    @Timeout(value = 3, unit = TimeUnit.HOURS)
    void afterEachKillTheStoreAndTheBackupsHaveAllThatWasAcknowledged(@TempDir Path folder) throws Exception {
        Random random = new Random(Long.getLong("weir.seed", 1));
        for (int kills = 0; kills < KILLS; kills += KILLS_A_STORE) {
            killIn(folder.resolve("lab" + kills), Math.min(KILLS_A_STORE, KILLS - kills), random);
            FileTree.delete(folder.resolve("lab" + kills));
        }
        System.out.println("kills: " + KILLS + ", during " + killedIn);
    }

    private void killIn(Path lab, int kills, Random random) throws Exception {
        try (Weir store =
                Weir.create(lab.resolve("store").toString(), Settings.defaults().withTargets(2))) {
            new User(store, lab, random, _ -> {}).settleIn();
        }
        List<List<String>> said = List.of(new ArrayList<>(), new ArrayList<>());
        for (int done = 0; done < kills; done += said.size()) {
            List<Future<List<String>>> victims = new ArrayList<>();
            for (int user = 0; user < said.size(); user++) {
                Path backup = lab.resolve("backup" + user);
                Random own = new Random(random.nextLong());
                victims.add(Workers.start(() -> startAndKill(lab, backup, own)));
            }
            for (int user = 0; user < said.size(); user++) {
                said.get(user).addAll(Workers.await(victims.get(user)));
            }
            try (Weir store = Weir.open(lab.resolve("store"))) {
                new Acknowledged(said.stream().flatMap(List::stream).toList()).checkStore(store);
            }
            for (int user = 0; user < said.size(); user++) {
                new Acknowledged(said.get(user))
                        .checkBackup(lab.resolve("backup" + user), lab.resolve("restored" + user));
            }
        }
    }

    private List<String> startAndKill(Path lab, Path backup, Random random) throws Exception {
        List<String> acts = new ArrayList<>(ACTS);
        Collections.shuffle(acts, random);
        Process process = Jvm.of(
                        List.of(),
                        lab.resolve("scratch"),
                        User.class,
                        lab.resolve("store"),
                        backup,
                        random.nextLong(),
                        600,
                        String.join(" ", acts))
                .start();
        List<String> said = new ArrayList<>();
        try (BufferedReader lines = process.inputReader(UTF_8)) {
            int actsLeft = 1 + random.nextInt(ACTS.size() + 1);
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                said.add(line);
                if (line.startsWith(User.BEGINS) && --actsLeft == 0) {
                    // Acts take from a millisecond to a second, so the moment is spread over as many orders of
                    // magnitude.
                    LockSupport.parkNanos((long) Math.pow(10, 6 + 2.7 * random.nextDouble()));
                    process.toHandle().destroyForcibly();
                }
            }
            assertThat(process.waitFor()).as(String.join("\n", said)).isEqualTo(128 + 9);
        } finally {
            process.destroyForcibly();
        }
        said.stream()
                .filter(line -> line.startsWith(User.BEGINS))
                .reduce((_, later) -> later)
                .ifPresent(line -> killedIn.merge(line.substring(User.BEGINS.length()), 1, Integer::sum));
        return said;
    }
}
