package dev.weir.client.remote;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.weir.client.wire.Transfer;
import dev.weir.content.Encoding;
import dev.weir.content.Location;
import dev.weir.content.Piece;
import dev.weir.content.PieceSource;
import dev.weir.objects.Digest;
import dev.weir.objects.WeirException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Finds out from the metadata server where pieces lie, and reads them from a target. */
public final class RemotePieces implements PieceSource {
    private static final int LOCATIONS_KEPT = 200_000;

    private final Function<List<Digest>, List<Location>> locator;
    private final Transfer transfer;

    /** Where the chunks of the recipes that have been read lie. */
    private final Cache<Digest, Location> coming =
            CacheBuilder.newBuilder().maximumSize(LOCATIONS_KEPT).build();

    public RemotePieces(Function<List<Digest>, List<Location>> locator, Transfer transfer) {
        this.locator = locator;
        this.transfer = transfer;
    }

    @Override
    public Piece fetch(Digest digest) {
        Piece piece = fromKnownPlace(digest)
                .or(() -> Optional.ofNullable(fetchAll(List.of(digest)).get(digest)))
                .orElseThrow(() -> PieceSource.missing(digest));
        if (piece.encoding() == Encoding.RECIPE) {
            locator.apply(piece.parts().stream().limit(LOCATIONS_KEPT / 2).toList())
                    .forEach(at -> coming.put(at.slot().digest(), at));
        }
        return piece;
    }

    /** Nothing if the pack is gone, since garbage collection may have moved the piece. */
    private Optional<Piece> fromKnownPlace(Digest digest) {
        try {
            return Optional.ofNullable(coming.getIfPresent(digest))
                    .map(at -> transfer.read(List.of(at)).getFirst());
        } catch (WeirException e) {
            e.requireDamage();
            coming.invalidate(digest);
            return Optional.empty();
        }
    }

    @Override
    public Map<Digest, Piece> fetchAll(List<Digest> digests) {
        Map<Digest, Piece> pieces = new HashMap<>();
        PieceSource.despiteCollection(() -> transfer.read(locator.apply(digests)))
                .forEach(piece -> pieces.put(piece.digest(), piece));
        return pieces;
    }
}
