package dev.weir.osd;

import dev.weir.content.Pack;
import dev.weir.content.Piece;
import java.nio.ByteBuffer;
import java.util.UUID;

/** Where a piece lies. */
record Location(UUID pack, Pack.Slot slot) {
    static String keyOf(UUID pack) {
        return pack + ".pack";
    }

    Piece piece(ByteBuffer bytes) {
        return new Piece(slot.digest(), slot.encoding(), bytes);
    }

    Piece read(BlobStore blobs) {
        return piece(blobs.get(keyOf(pack), slot.offset(), slot.length()));
    }
}
