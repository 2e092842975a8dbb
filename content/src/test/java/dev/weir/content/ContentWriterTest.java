package dev.weir.content;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.WeirException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ContentWriterTest {
    @Property(seed = "3", tries = 40)
    void contentReadsBackUnderTheHashOfAllItsBytesHoweverItWasWritten(
            @ForAll("sizes") int size, @ForAll boolean text, @ForAll @IntRange(min = 1000, max = 5 << 20) int stride)
            throws IOException {
        byte[] bytes = text ? Pieces.text(size, size) : Pieces.random(size, size);
        Pieces pieces = new Pieces();
        ContentWriter writer = new ContentWriter(pieces, 0);
        for (int at = 0; at < size; at += stride) {
            writer.write(bytes, at, Math.min(stride, size - at));
        }
        Content content = writer.finish(Content.Mode.FILE);

        assertThat(content.digest()).isEqualTo(Digest.of(bytes));
        assertThat(content.size()).isEqualTo(size);
        assertThat(Arrays.mismatch(pieces.read(content), bytes)).isEqualTo(-1);
    }

    @Provide
    Arbitrary<Integer> sizes() {
        return Combinators.combine(
                        Arbitraries.of(
                                1, 1024, Chunker.MIN, Chunker.NORMAL, Chunker.MAX, 4 * Chunker.MAX, 9 * Chunker.MAX),
                        Arbitraries.integers().between(-1, 1))
                .as(Integer::sum);
    }

    @Test
    void anInsertionAddsOnlyTheChunksAroundIt() {
        byte[] before = Pieces.random(24 << 20, 1);
        int middle = before.length / 2;
        byte[] after = ByteBuffer.allocate(before.length + 1024)
                .put(before, 0, middle)
                .put(new byte[1024])
                .put(before, middle, middle)
                .array();
        Pieces pieces = new Pieces();
        pieces.store(before);
        long size = pieces.size();

        pieces.store(after);

        assertThat(pieces.size() - size).isBetween(1024L, 2L << 20);
    }

    @Test
    void textIsCompressedAndRepeatsAreStoredOnce() throws IOException {
        Pieces pieces = new Pieces();
        pieces.store(Pieces.text(2 << 20, 1));
        assertThat(pieces.size()).isLessThan(1 << 20);

        Pieces zeros = new Pieces();
        Content content = zeros.store(new byte[20 << 20]);
        assertThat(zeros.all).hasSize(2);
        assertThat(zeros.read(content)).hasSize(20 << 20);
    }

    @Property(seed = "4", tries = 60)
    void aFlippedBitIsNeverHandedOut(@ForAll long seed, @ForAll boolean text) throws IOException {
        byte[] bytes = text ? Pieces.text(1 << 20, 1) : Pieces.random(1 << 20, 1);
        Pieces pieces = new Pieces();
        Content content = pieces.store(bytes);
        Random random = new Random(seed);
        ByteBuffer victim = List.copyOf(pieces.all.values())
                .get(random.nextInt(pieces.all.size()))
                .bytes();
        int at = random.nextInt(victim.limit());
        victim.put(at, (byte) (victim.get(at) ^ (1 << random.nextInt(8))));

        try {
            // A zstd frame has a few bits that mean nothing.
            assertThat(Arrays.mismatch(pieces.read(content), bytes)).isEqualTo(-1);
            assertThat(text).isTrue();
        } catch (WeirException e) {
            assertThat(e).hasMessageStartingWith("file@1: ").hasMessageContaining("damaged");
        }
    }
}
