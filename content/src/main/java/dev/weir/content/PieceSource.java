package dev.weir.content;

import dev.weir.objects.Digest;
import dev.weir.objects.WeirException;
import java.util.List;
import java.util.Map;

/** Where stored pieces come from. Threads may share one. */
public interface PieceSource {
    /**
     * The piece as it is stored, not yet checked.
     *
     * @throws WeirException if the store lacks it
     */
    Piece fetch(Digest digest);

    /** Those of some small pieces that can be had together for less than one by one. It may be none. */
    default Map<Digest, Piece> fetchAll(List<Digest> digests) {
        return Map.of();
    }

    static WeirException missing(Digest digest) {
        return WeirException.damaged("its stored bytes are missing: no readable pack holds piece " + digest
                + ". Restore the store from a backup");
    }
}
