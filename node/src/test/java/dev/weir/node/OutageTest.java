package dev.weir.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.reflect.Reflection;
import dev.weir.client.Role;
import dev.weir.client.Settings;
import dev.weir.client.Weir;
import dev.weir.engine.execution.Machine;
import dev.weir.metadata.FileJournal;
import dev.weir.metadata.LockFile;
import dev.weir.objects.Attributes;
import dev.weir.objects.JobId;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.JobReport;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Request;
import dev.weir.osd.FolderBlobStore;
import dev.weir.osd.LocalShards;
import dev.weir.osd.Packs;
import dev.weir.osd.Shards;
import dev.weir.osd.Targets;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class OutageTest {
    private final AtomicBoolean away = new AtomicBoolean();

    @Test
    @Timeout(30)
    void aJobWhoseTargetsWentAwayAsItEndedIsRunByTheNextWave(@TempDir Path root) throws IOException {
        try (Store store = storeWithTargetsThatGoAway(root)) {
            Weir weir = store.as(new Caller("ada", Role.ADMIN));
            weir.begin()
                    .put(
                            "weir.yaml",
                            new ByteArrayInputStream("steps: {make: {run: touch out, outputs: out}}".getBytes(UTF_8)),
                            Attributes.NONE)
                    .commit("");
            Progress cutsOff = new Progress() {
                @Override
                public void started(JobId job) {
                    away.set(true);
                }
            };

            assertThatThrownBy(() -> weir.propagate(Request.everything(), cutsOff))
                    .hasMessage("the targets are away");
            away.set(false);

            assertThat(weir.running()).isEmpty();
            assertThat(weir.propagate(Request.everything(), Progress.NONE).jobs())
                    .extracting(JobReport::action)
                    .containsExactly(JobReport.Action.RAN);
        }
    }

    private Store storeWithTargetsThatGoAway(Path root) throws IOException {
        StoreFolder folder = new StoreFolder(root);
        folder.createIfAbsent(Settings.defaults());
        Packs packs = new Packs(new FolderBlobStore(root.resolve("packs")));
        Shards real = new LocalShards(root, 1, packs);
        Shards shards = Reflection.newProxy(Shards.class, (_, method, arguments) -> {
            if (away.get()) {
                throw WeirException.unavailable("the targets are away");
            }
            return method.invoke(real, arguments);
        });
        LockFile locks = folder.openLocks();
        return new Store(
                locks,
                new FileJournal(folder.journal(), locks),
                root.resolve("catalogue.db"),
                new Targets(shards, packs),
                new Machine(System.getenv()),
                Clock.systemUTC());
    }
}
