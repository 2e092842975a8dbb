package dev.weir.server.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.client.Weir;
import dev.weir.content.FileTree;
import dev.weir.objects.Attributes;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each file is changed from the listener that hears of its first bytes. */
class ChangingSourceTest {
    @TempDir
    Path folder;

    private Weir store;
    private Path source;

    @BeforeEach
    void open() throws IOException {
        store = Weir.create(folder.resolve("store"));
        source = Files.createDirectory(folder.resolve("data")).resolve("a");
    }

    @AfterEach
    void close() {
        try (Weir closing = store) {
            assertThat(closing.care().verify(Progress.NONE).isSound()).isTrue();
        }
    }

    private static byte[] filled(int size, int value) {
        byte[] bytes = new byte[size];
        Arrays.fill(bytes, (byte) value);
        return bytes;
    }

    private void put(int times, Callable<?> change) {
        AtomicInteger left = new AtomicInteger(times);
        store.begin()
                .put(
                        Name.of("data"),
                        folder.resolve("data"),
                        Attributes.NONE,
                        FileTree.Exclusions.NONE,
                        new Progress() {
                            @Override
                            public void copied(long done, long total) {
                                if (left.getAndDecrement() > 0) {
                                    assertThatCode(change::call).doesNotThrowAnyException();
                                }
                            }
                        })
                .commit("");
    }

    @ParameterizedTest
    @CsvSource({"300000,300000", "3000000,3000000", "3000000,10", "300000,3000000"})
    void oneThatIsWrittenOverIsStoredAsItIsAfterwards(int before, int after) throws IOException {
        Files.write(source, filled(before, 1));

        put(1, () -> Files.write(source, filled(after, 2)));

        assertThat(store.read("data/a")).hasBinaryContent(filled(after, 2));
    }

    @Test
    void oneThatKeepsChangingIsRefused() throws IOException {
        Files.write(source, filled(3_000_000, 0));
        AtomicInteger value = new AtomicInteger();

        assertThatThrownBy(() -> put(1000, () -> Files.write(source, filled(3_000_000, value.incrementAndGet()))))
                .hasMessageContaining("data/a keeps changing");
        assertThat(store.latest().commit()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"a", "b"})
    void oneThatVanishesWhileItIsReadOrBeforeItsTurnIsRefused(String name) throws IOException {
        Files.write(source, filled(3_000_000, 0));
        Files.writeString(source.resolveSibling("b"), "next");

        assertThatThrownBy(() -> put(1, () -> Files.deleteIfExists(source.resolveSibling(name))))
                .hasMessageContaining("data/" + name + " vanished");
        assertThat(store.latest().commit()).isZero();
    }
}
