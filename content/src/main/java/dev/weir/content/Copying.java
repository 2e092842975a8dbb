package dev.weir.content;

import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import java.util.function.LongConsumer;

/** Moves stored content elsewhere as it is, piece by piece, and checks each on the way. */
public final class Copying {
    private Copying() {}

    /** A recipe goes after its chunks, so wherever one is, they are. */
    public static void copy(Content content, PieceSource from, PieceSink to, LongConsumer progress) {
        if (content.isEmpty() || to.contains(content.digest())) {
            return;
        }
        Piece whole = from.fetch(content.digest());
        for (Digest part : whole.parts()) {
            if (!to.contains(part)) {
                progress.accept(copy(from.fetchPart(part, content.digest()), to));
            }
        }
        progress.accept(copy(whole, to));
    }

    /** Gives the bytes of content that the piece holds. */
    public static int copy(Piece piece, PieceSink to) {
        int length = check(piece);
        to.add(piece);
        return length;
    }

    /** Refuses a damaged piece. Gives the bytes of content that it holds, which for a recipe is none. */
    public static int check(Piece piece) {
        return piece.parts().isEmpty() ? piece.verifiedChunk().remaining() : 0;
    }
}
