package dev.weir.server.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.content.ContentWriter;
import dev.weir.content.Encoding;
import dev.weir.content.Pack;
import dev.weir.content.Piece;
import dev.weir.content.PieceSink;
import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class PackFuzzTest {
    private static final int ROW = Digest.BYTES + 1 + Integer.BYTES;

    /** A plain chunk, a compressed one, and a recipe with its chunks. */
    private static final List<Piece> PIECES = pieces();

    private static List<Piece> pieces() {
        Map<Digest, Piece> pieces = new LinkedHashMap<>();
        for (String text : List.of("short", "compressible ".repeat(200), "z".repeat((1 << 20) + 9))) {
            ContentWriter.store(new Collector(pieces), text.getBytes(UTF_8), Content.Mode.FILE);
        }
        assertThat(pieces.values().stream().map(Piece::encoding)).contains(Encoding.values());
        return pieces.values().stream()
                .sorted(Comparator.comparing(piece -> piece.digest().toString()))
                .toList();
    }

    private record Collector(Map<Digest, Piece> pieces) implements PieceSink {
        @Override
        public synchronized void add(Piece piece) {
            pieces.put(
                    piece.digest(), new Piece(piece.digest(), piece.encoding(), ByteBuffer.wrap(array(piece.bytes()))));
        }

        @Override
        public boolean contains(Digest digest) {
            return false;
        }
    }

    private static byte[] array(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.duplicate().get(bytes);
        return bytes;
    }

    private static byte[] pack() {
        Pack pack = new Pack(ByteBuffer.allocate(0));
        PIECES.forEach(pack::add);
        return array(pack.finish());
    }

    private static List<Pack.Slot> contents(byte[] pack) {
        return Pack.contents(
                length -> ByteBuffer.wrap(Arrays.copyOfRange(pack, Math.max(0, pack.length - length), pack.length)));
    }

    @Provide
    Arbitrary<byte[]> packs() {
        return Fuzz.bytes(List.of(pack()));
    }

    @Provide
    Arbitrary<byte[]> rows() {
        byte[] pack = pack();
        int end = pack.length - Digest.BYTES - Integer.BYTES;
        return Fuzz.bytes(List.of(Arrays.copyOfRange(pack, end - PIECES.size() * ROW, end)));
    }

    @Provide
    Arbitrary<byte[]> stored() {
        return Fuzz.bytes(PIECES.stream().map(piece -> array(piece.bytes())).toList());
    }

    @Property(seed = "1")
    void aDamagedPackGivesItsOwnContentsOrAnError(@ForAll("packs") byte[] pack) throws Exception {
        Fuzz.survives(() -> assertThat(contents(pack)).isEqualTo(contents(pack())));
    }

    @Property(seed = "2")
    void aTableThatPassesItsChecksumStillPlacesNoPieceBeforeThePack(@ForAll("rows") byte[] rows) throws Exception {
        int count = rows.length / ROW;
        byte[] table = ByteBuffer.allocate(count * ROW + Integer.BYTES)
                .put(rows, 0, count * ROW)
                .putInt(count)
                .array();
        byte[] pack = ByteBuffer.allocate(Pack.sizeOf(count, 0))
                .position(Pack.sizeOf(count, 0) - table.length - Digest.BYTES)
                .put(table)
                .put(Digest.of(table).toBytes())
                .array();
        Fuzz.survives(() -> assertThat(contents(pack))
                .allMatch(slot -> slot.offset() > 0 && slot.length() >= 0 && slot.end() >= slot.offset()));
    }

    @Property(seed = "3")
    void aDamagedChunkOrRecipeGivesWhatItWasOrAnError(@ForAll("stored") byte[] bytes) throws Exception {
        for (Piece sound : PIECES) {
            Piece piece = new Piece(sound.digest(), sound.encoding(), ByteBuffer.wrap(bytes));
            Fuzz.survives(() -> {
                if (piece.encoding() == Encoding.RECIPE) {
                    assertThat(piece.parts()).isEqualTo(sound.parts());
                } else {
                    assertThat(piece.verifiedChunk().equals(sound.chunk())).isTrue();
                }
            });
        }
    }
}
