package dev.weir.content;

import dev.weir.objects.Digest;
import dev.weir.objects.WeirException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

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

    /** The same pieces. {@code whyErased} has words for a missing one that is no damage, and is otherwise empty. */
    default PieceSource explaining(Function<Digest, String> whyErased) {
        PieceSource plain = this;
        return new PieceSource() {
            @Override
            public Piece fetch(Digest digest) {
                try {
                    return plain.fetch(digest);
                } catch (WeirException e) {
                    e.requireDamage();
                    String why = whyErased.apply(digest);
                    throw why.isEmpty() ? e : WeirException.notFound(why);
                }
            }

            @Override
            public Map<Digest, Piece> fetchAll(List<Digest> digests) {
                return plain.fetchAll(digests);
            }
        };
    }

    /** Looks pieces up and reads them, and once more if garbage collection may have moved them in between. */
    static <T> T despiteCollection(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (WeirException e) {
            e.requireDamage();
            return reading.get();
        }
    }

    static WeirException missing(Digest digest) {
        return WeirException.damaged("its stored bytes are missing: no readable pack holds piece " + digest
                + ". `weir verify --repair` may bring them back");
    }
}
