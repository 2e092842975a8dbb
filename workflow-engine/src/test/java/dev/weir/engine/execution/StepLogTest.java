package dev.weir.engine.execution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StepLogTest {
    @Test
    void aHugeLogKeepsItsEndsAndNoHalfOfASecret(@TempDir Path folder) throws IOException {
        String filler = "x".repeat((4 << 20) - 3);
        Path file = Files.writeString(folder.resolve("log"), filler + "hunter2" + filler + "hunter2" + filler);

        try (FileChannel log = FileChannel.open(file)) {
            String stored = new String(new StepLog(List.of("hunter2")).read(log), UTF_8);

            assertThat(stored.replace(filler, "…")).matches("…\\[secret]\n\\[\\d+ bytes left out]\n\\[secret]…");
        }
    }

    @Test
    void eachLineOfASecretIsBlankedWhereverItAppears() {
        assertThat(new StepLog(List.of("clé one\nline two\n", "")).blank("line two\r\nclé one"))
                .isEqualTo("[secret]\r\n[secret]");
    }
}
