package dev.weir.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.client.Event;
import dev.weir.client.Role;
import dev.weir.client.Settings;
import dev.weir.client.Weir;
import dev.weir.objects.Attributes;
import dev.weir.objects.Entry;
import dev.weir.objects.search.Query;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClusterTest {
    private Lab lab;
    private Weir weir;

    @BeforeEach
    void start(@TempDir Path folder) throws Exception {
        lab = Lab.cluster(folder);
        weir = lab.open("p", Role.ADMIN);
    }

    @AfterEach
    void stop() throws IOException {
        weir.close();
        lab.close();
    }

    private void put(int from, int to) {
        IntStream.range(from, to)
                .parallel()
                .forEach(i -> weir.begin()
                        .put(
                                "f" + i,
                                new ByteArrayInputStream(("text " + i).getBytes(UTF_8)),
                                Attributes.NONE.with("n", i))
                        .commit(""));
    }

    private void check(int count) {
        assertThat(weir.latest().commit()).isEqualTo(count);
        List<Entry> found = weir.latest()
                .find(Query.parse(List.of("n>=0"), true), "", count + 1)
                .items();
        assertThat(found).hasSize(count);
        found.stream()
                .limit(30)
                .forEach(entry -> assertThat(weir.read(entry))
                        .hasContent(entry.name().toString().replace("f", "text ")));
    }

    @Test
    void aClientThatKnowsOnlyTheStandbyFindsTheLeaderAndFollowsItsSuccessor() {
        put(0, 10);
        try (Weir viaStandby = Weir.open(
                "weir://" + lab.server("metadata-2").address() + "/p",
                Settings.of(Map.of()).withToken(Lab.KEY))) {
            lab.stop("metadata-1");
            assertThat(viaStandby.latest().commit()).isEqualTo(10);
        }
        put(10, 20);
        check(20);
    }

    @Test
    void targetsJoinLeaveAndLoseTheirDisksAndNothingChanges() throws IOException {
        put(0, 30);
        List<Event> history = weir.log(".", 100);
        lab.start("target-4");
        lab.stop("target-1");
        check(30);
        lab.stop("target-2");
        lab.wipe("target-2");

        assertThatThrownBy(() -> lab.start("target-2")).hasMessageContainingAll("is empty", "mounted", "--rebuild");
        lab.start("target-2", Options.Consent.REBUILD);
        check(30);
        assertThat(weir.log(".", 100)).isEqualTo(history);
    }

    @Test
    void aLostZooKeeperIsMadeAgainFromTheBlobStoreButOnlyOnRequest() throws Exception {
        put(0, 10);
        lab.stop("metadata-1");
        put(10, 20);
        lab.stopAll();
        lab.replaceZooKeeper();

        assertThatThrownBy(() -> lab.start("metadata-1")).hasMessageContaining("--recover");
        lab.start("metadata-1", Options.Consent.RECOVER);
        lab.start("target-1");
        put(20, 30);
        check(30);
    }

    @Test
    void anEmptyBlobStoreOrAnotherKeyIsRefused() throws IOException {
        lab.stopAll();
        lab.environment.put("WEIR_SERVER_KEY", "another-key-of-enough-letters");
        assertThatThrownBy(() -> lab.start("target-1")).hasMessageContaining("another WEIR_SERVER_KEY");

        lab.environment.put("WEIR_SERVER_KEY", Lab.KEY);
        lab.wipe("blobs");
        assertThatThrownBy(() -> lab.start("target-1")).hasMessageContaining("is not the storage of the cluster");
    }
}
