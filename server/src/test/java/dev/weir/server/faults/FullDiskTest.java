package dev.weir.server.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

@EnabledIfSystemProperty(named = "weir.servers", matches = ".*")
class FullDiskTest {
    @Test
    @Timeout(value = 5, unit = TimeUnit.MINUTES)
    void aFullOrReadOnlyDiskGivesAClearErrorAndLosesNothing(@TempDir Path folder) throws Exception {
        String errors =
                Jvm.run(Jvm.of(List.of("unshare", "-Urm"), folder.resolve("scratch"), CrampedUser.class, folder));

        System.out.print(errors);
        assertThat(errors).contains("store/packs/", "store/index/", "backup/packs/", "the commit is stored");
    }
}
