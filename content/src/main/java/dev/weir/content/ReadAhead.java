package dev.weir.content;

import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.WeirException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Fetches many small files in a few requests, given the order in which they will be read. */
public final class ReadAhead implements PieceSource {
    private static final int BYTES_A_BATCH = 2 << 20;
    private static final int FILES_A_BATCH = 2000;

    private final PieceSource source;
    private final Map<Digest, List<Digest>> batches = new HashMap<>();
    private Map<Digest, Piece> fetched = Map.of();

    private ReadAhead(PieceSource source, List<Content> coming) {
        this.source = source;
        List<Digest> batch = new ArrayList<>();
        long bytes = 0;
        for (Content content : coming) {
            if (bytes > BYTES_A_BATCH || batch.size() == FILES_A_BATCH) {
                batch = new ArrayList<>();
                bytes = 0;
            }
            if (content.size() > 0
                    && content.size() <= Chunker.MIN
                    && batches.putIfAbsent(content.digest(), batch) == null) {
                batch.add(content.digest());
                bytes += content.size();
            }
        }
    }

    public static PieceSource of(PieceSource source, List<Content> coming) {
        return coming.size() < 4 ? source : new ReadAhead(source, coming);
    }

    @Override
    public Piece fetch(Digest digest) {
        Piece piece = fromBatch(digest);
        return piece != null ? piece : source.fetch(digest);
    }

    @Override
    public Piece fetchPart(Digest part, Digest content) {
        return source.fetchPart(part, content);
    }

    private synchronized @Nullable Piece fromBatch(Digest digest) {
        List<Digest> batch = batches.get(digest);
        if (batch != null) {
            batch.forEach(batches::remove);
            try {
                fetched = source.fetchAll(batch);
            } catch (WeirException e) {
                // Damage is met again, one piece at a time, by the reader whom it concerns.
                e.requireDamage();
            }
        }
        return fetched.get(digest);
    }
}
