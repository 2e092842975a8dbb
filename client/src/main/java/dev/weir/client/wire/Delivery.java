package dev.weir.client.wire;

import dev.weir.content.Piece;
import java.util.List;
import java.util.UUID;

/** New content: packs that targets have written, and a few chunks that are not worth a pack and a call of their own. */
public record Delivery(List<UUID> packs, List<Piece> pieces) {
    public static final int MOST_LOOSE_BYTES = 16 << 10;
}
