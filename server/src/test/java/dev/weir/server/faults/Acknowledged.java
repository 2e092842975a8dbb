package dev.weir.server.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.client.Archive;
import dev.weir.client.Replication;
import dev.weir.client.Weir;
import dev.weir.node.Backup;
import dev.weir.objects.Change;
import dev.weir.objects.Commit;
import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.Entry;
import dev.weir.objects.Kind;
import dev.weir.objects.Name;
import dev.weir.objects.Version;
import dev.weir.objects.care.Health;
import dev.weir.objects.propagation.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What programs have been told is stored, from the lines that they printed on hearing it. */
record Acknowledged(List<String> lines) {
    static final String PREFIX = "ack ";

    Acknowledged {
        lines = lines.stream().filter(line -> line.startsWith(PREFIX)).toList();
    }

    static String commit(long number) {
        return PREFIX + "commit " + number;
    }

    static String version(long commit, Name name, Digest bytes) {
        return PREFIX + "version " + commit + " " + name + " " + bytes;
    }

    static String backup(long commit) {
        return PREFIX + "backup " + commit;
    }

    private Stream<String[]> of(String kind) {
        return lines.stream().map(line -> line.split(" ", -1)).filter(words -> words[1].equals(kind));
    }

    private long last(String kind) {
        return of(kind).mapToLong(words -> Long.parseLong(words[2])).max().orElse(0);
    }

    long backedUp() {
        return last("backup");
    }

    /** The store is sound, has all of this, and gives back every version. */
    void checkStore(Weir store) throws IOException {
        assertThat(store.latest().commit())
                .as("the last commit")
                .isGreaterThanOrEqualTo(Math.max(last("commit"), last("version")));
        checkSoFar(store);
    }

    /** Restores a backup, or goes on doing so, and checks that as a store. Gives its last commit. */
    long checkBackup(Path backup, Path restored) throws IOException {
        if (!Files.exists(backup.resolve("weir-backup"))) {
            assertThat(backedUp())
                    .as("the last commit of a backup that is not there")
                    .isZero();
            return 0;
        }
        try (Backup copy = Backup.open(backup.toString(), Map.of(), false);
                Weir store = Weir.create(restored)) {
            new Replication(copy, Archive.of(store)).run(Progress.NONE);
            assertThat(store.latest().commit()).isEqualTo(copy.position()).isGreaterThanOrEqualTo(backedUp());
            checkSoFar(store);
            return copy.position();
        }
    }

    private void checkSoFar(Weir store) throws IOException {
        Health health = store.care().verify(Progress.NONE);
        assertThat(health.isSound()).as("%s", health).isTrue();
        of("version")
                .filter(words -> Long.parseLong(words[2]) <= health.commits())
                .forEach(words -> assertThat(
                                store.at(words[2]).file(words[3]).content().digest())
                        .hasToString(words[4]));
        Map<Content, Entry> kept = new HashMap<>();
        for (long at = 0; at < health.commits(); ) {
            for (Commit commit : store.commits(at, 1000)) {
                at = commit.number();
                for (Change change : commit.changes()) {
                    if (change instanceof Version version) {
                        kept.put(version.entry().content(), version.entry());
                    } else if (change instanceof Change.Erased erased) {
                        assertThat(erased.version().kind()).isEqualTo(Kind.DERIVED);
                        kept.remove(erased.content());
                    }
                }
            }
        }
        for (Entry version : kept.values()) {
            assertThat(Digest.of(store.read(version).readAllBytes()))
                    .isEqualTo(version.content().digest());
        }
    }
}
