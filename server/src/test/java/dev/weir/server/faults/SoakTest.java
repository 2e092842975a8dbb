package dev.weir.server.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.client.Receipt;
import dev.weir.client.Settings;
import dev.weir.client.Weir;
import dev.weir.content.Workers;
import dev.weir.objects.Attributes;
import dev.weir.server.Lab;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class SoakTest {
    private static final int COMMITS = Integer.getInteger("weir.commits", 1000);
    private static final int SAMPLES = 10;
    private static final int WRITERS = 4;

    private record Sample(long heapKib, long files, long threads) {}

    @Test
    @Timeout(value = 3, unit = TimeUnit.HOURS)
    void aServersHeapFilesAndThreadsStayLevel(@TempDir Path folder) throws Exception {
        Process server = Jvm.of(List.of(), folder.resolve("scratch"), GaugedServer.class, folder)
                .redirectErrorStream(false)
                .redirectError(folder.resolve("errors").toFile())
                .start();
        List<Sample> samples = new ArrayList<>();
        try (BufferedReader answers = server.inputReader(UTF_8);
                PrintStream requests = new PrintStream(server.getOutputStream(), true, UTF_8);
                Weir store =
                        Weir.create(answers.readLine(), Settings.of(Map.of()).withToken(Lab.KEY))) {
            for (int done = 0; done < COMMITS; done += COMMITS / SAMPLES) {
                commit(store, done, done + COMMITS / SAMPLES);
                requests.println();
                long[] figures = Stream.of(answers.readLine().split(" ", -1))
                        .mapToLong(Long::parseLong)
                        .toArray();
                samples.add(new Sample(figures[0], figures[1], figures[2]));
                System.out.println("soak: " + store.latest().commit() + " commits, " + samples.getLast());
            }
            assertThat(store.latest().commit()).isGreaterThanOrEqualTo(COMMITS);
        } finally {
            server.destroyForcibly().waitFor();
        }

        // Pools and caches fill during the first samples.
        Sample settled = samples.get(1);
        assertThat(samples.subList(2, samples.size())).allSatisfy(sample -> {
            assertThat(sample.heapKib).isLessThan(settled.heapKib + 4096);
            assertThat(sample.files).isLessThan(settled.files + 8);
            assertThat(sample.threads).isLessThan(settled.threads + 8);
        });
    }

    /** New names and new versions in turn, each read back. One in fifty is large enough for a pack of its own. */
    private static void commit(Weir store, int from, int to) {
        AtomicInteger next = new AtomicInteger(from);
        Stream.generate(() -> Workers.start(() -> {
                    for (int i = next.getAndIncrement(); i < to; i = next.getAndIncrement()) {
                        byte[] bytes = new byte[i % 50 == 0 ? 40 << 10 : 100];
                        new Random(i).nextBytes(bytes);
                        Receipt receipt = store.begin()
                                .put(
                                        i % 2 == 0 ? "new/" + i : "again/" + i % 100,
                                        new ByteArrayInputStream(bytes),
                                        Attributes.NONE.with("n", i))
                                .commit("");
                        assertThat(store.read(receipt.entries().getFirst()).readAllBytes())
                                .isEqualTo(bytes);
                    }
                    return true;
                }))
                .limit(WRITERS)
                .toList()
                .forEach(Workers::await);
    }
}
