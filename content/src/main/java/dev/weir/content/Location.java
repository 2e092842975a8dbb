package dev.weir.content;

import java.nio.ByteBuffer;
import java.util.UUID;

/** Where a piece lies. */
public record Location(UUID pack, Pack.Slot slot) {
    public Piece piece(ByteBuffer bytes) {
        return new Piece(slot.digest(), slot.encoding(), bytes);
    }
}
