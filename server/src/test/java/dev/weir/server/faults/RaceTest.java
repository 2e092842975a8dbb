package dev.weir.server.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.client.Role;
import dev.weir.client.Settings;
import dev.weir.client.Weir;
import dev.weir.server.Lab;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Two writers, a reader, a collector and a backup, each a process of its own. */
@Timeout(value = 3, unit = TimeUnit.HOURS)
class RaceTest {
    private static final int SECONDS = Integer.getInteger("weir.race.seconds", 10);
    private static final List<String> USERS =
            List.of("PUT LARGE LITTER WAVE", "DAWDLE LARGE WAVE", "READ", "GC_NOW GC_RESULTS GC GC_NOW", "BACKUP");

    @TempDir
    Path folder;

    @Test
    void inAFolderEveryVersionReadsBack() throws Exception {
        String location = folder.resolve("store").toString();
        try (Weir store = Weir.create(location, Settings.defaults().withTargets(2))) {
            race(store, location, "a folder");
        }
    }

    @Test
    void onAClusterEveryVersionReadsBack() throws Exception {
        try (Lab lab = Lab.cluster(folder.resolve("cluster"));
                Weir store = lab.open("race", Role.ADMIN)) {
            race(store, lab.address("race"), "a cluster");
        }
    }

    private void race(Weir store, String location, String where) throws Exception {
        Path backup = folder.resolve("backup");
        Random random = new Random(Long.getLong("weir.seed", 1));
        List<String> said = new ArrayList<>();
        User last = new User(store, backup, random, said::add).settleIn();
        Map<Path, Process> users = new LinkedHashMap<>();
        try {
            for (String acts : USERS) {
                Path log = folder.resolve(acts);
                ProcessBuilder user = Jvm.of(
                        List.of(),
                        folder.resolve("scratch"),
                        User.class,
                        location,
                        backup,
                        random.nextLong(),
                        SECONDS,
                        acts);
                user.environment().put("WEIR_TOKEN", Lab.KEY);
                users.put(log, user.redirectOutput(log.toFile()).start());
            }
            for (Map.Entry<Path, Process> user : users.entrySet()) {
                int exit = user.getValue().waitFor();
                List<String> lines = Files.readAllLines(user.getKey());
                assertThat(exit)
                        .as(String.join(
                                "\n",
                                lines.stream()
                                        .filter(line -> !line.matches("(ack|begins|refused) .*"))
                                        .toList()))
                        .isZero();
                said.addAll(lines);
            }
        } finally {
            users.values().forEach(Process::destroyForcibly);
        }

        new Acknowledged(said).checkBackup(backup, folder.resolve("restored"));
        last.perform(User.Act.WAVE, User.Act.BACKUP);
        new Acknowledged(said).checkStore(store);
        long commits = new Acknowledged(said).checkBackup(backup, folder.resolve("restored"));
        System.out.println("race in " + where + ": " + SECONDS + " s, " + commits + " commits, "
                + said.stream()
                        .filter(line -> line.startsWith(User.BEGINS) || line.startsWith(User.REFUSED))
                        .collect(Collectors.groupingBy(
                                line -> line.replace(User.BEGINS, ""), TreeMap::new, Collectors.counting())));
    }
}
