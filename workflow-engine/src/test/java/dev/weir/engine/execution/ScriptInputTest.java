package dev.weir.engine.execution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.content.ContentWriter;
import dev.weir.engine.definition.Resources;
import dev.weir.objects.Content;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.NamePattern;
import dev.weir.osd.FolderBlobStore;
import dev.weir.osd.Targets;
import dev.weir.osd.Upload;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScriptInputTest {
    private static final int AT_ONCE = 8;

    @Test
    void aScriptCanBeRunWhileOtherStepsAreStarting(@TempDir Path store) {
        try (Targets targets = Targets.local(store, 1, new FolderBlobStore(store))) {
            Upload upload = targets.upload();
            Content script = ContentWriter.store(
                    upload,
                    ("#!/bin/sh\n: > b\nexit\n" + "#".repeat(100_000)).getBytes(UTF_8),
                    Content.Mode.EXECUTABLE);
            List<TaskResult> results = new ArrayList<>();
            try (Executor executor = new Machine(Map.of("PATH", System.getenv("PATH"))).executor(upload)) {
                for (int submitted = 1; submitted <= 800; submitted++) {
                    executor.submit(new Task(
                            UUID.randomUUID(),
                            "./a",
                            Name.ROOT,
                            Map.of(),
                            Map.of(),
                            Map.of(Name.of("a"), script),
                            List.of(NamePattern.parse("b")),
                            Resources.DEFAULT));
                    while (submitted % AT_ONCE == 0 && results.size() < submitted) {
                        results.addAll(executor.poll(Duration.ofMinutes(1)));
                    }
                }
            }

            assertThat(results)
                    .filteredOn(result -> !result.execution().failure().isEmpty())
                    .extracting(result -> result.failureWithLastLine(upload))
                    .isEmpty();
        }
    }
}
