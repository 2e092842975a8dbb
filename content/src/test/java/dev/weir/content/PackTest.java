package dev.weir.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.objects.Digest;
import dev.weir.objects.WeirException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PackTest {
    private final Pack pack = new Pack(ByteBuffer.allocate(0));
    private final List<Pack.Slot> slots = IntStream.of(1, 5000, 70)
            .mapToObj(size -> Pieces.text(size, size))
            .map(bytes -> pack.add(Piece.ofChunk(Digest.of(bytes), bytes, 0, bytes.length)))
            .toList();

    private static List<Pack.Slot> contents(ByteBuffer bytes) {
        return Pack.contents(
                length -> bytes.slice(Math.max(0, bytes.limit() - length), Math.min(length, bytes.limit())));
    }

    @Test
    void describesItself() {
        assertThat(contents(pack.finish())).isEqualTo(slots);
    }

    @Test
    void oneThatWasCutShortIsRefused() {
        ByteBuffer bytes = pack.finish();
        for (int length = 0; length < bytes.limit(); length += 7) {
            ByteBuffer cut = bytes.slice(0, length);
            assertThatThrownBy(() -> contents(cut)).isInstanceOf(WeirException.class);
        }
    }
}
