package dev.weir.content;

import dev.weir.objects.Digest;
import java.util.List;

/** Where new pieces go. Threads may share one. */
public interface PieceSink {
    boolean contains(Digest digest);

    /** Takes a copy of the piece, so the caller may reuse its buffer. */
    void add(Piece piece);

    /** Adds those of some pieces that it lacks, in their order. */
    default void addNew(List<Piece> pieces) {
        pieces.stream().filter(piece -> !contains(piece.digest())).forEach(this::add);
    }
}
