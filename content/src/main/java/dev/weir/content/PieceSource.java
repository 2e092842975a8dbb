package dev.weir.content;

import dev.weir.objects.Digest;
import dev.weir.objects.WeirException;

/** Where stored pieces come from. Threads may share one. */
public interface PieceSource {
    /**
     * The piece as it is stored, not yet checked.
     *
     * @throws WeirException if the store lacks it
     */
    Piece fetch(Digest digest);
}
