package dev.weir.content;

import dev.weir.objects.Digest;
import dev.weir.objects.WeirException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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

    /** A chunk of some content. If the content is erased while it is read, the failure says so, and is no damage. */
    default Piece fetchPart(Digest part, Digest content) {
        try {
            return fetch(part);
        } catch (WeirException e) {
            e.requireDamage();
            fetch(content);
            return fetch(part);
        }
    }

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

    /** Looks pieces up and reads them, and again for as long as garbage collection may have moved them in between.
     * A failure names its pack, so the same one twice is damage.
     */
    static <T> T despiteCollection(Supplier<T> reading) {
        Set<String> failures = new HashSet<>();
        while (true) {
            try {
                return reading.get();
            } catch (WeirException e) {
                if (!failures.add(String.valueOf(e.requireDamage().getMessage()))) {
                    throw e;
                }
            }
        }
    }

    static WeirException missing(Digest digest) {
        return WeirException.damaged("its stored bytes are missing: no readable pack holds piece " + digest
                + ". `weir verify --repair` may bring them back");
    }
}
