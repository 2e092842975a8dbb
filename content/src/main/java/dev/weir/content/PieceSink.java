package dev.weir.content;

import dev.weir.objects.Digest;

/** Where new pieces go. Threads may share one. */
public interface PieceSink {
    boolean contains(Digest digest);

    /** Takes a copy of the piece, so the caller may reuse its buffer. */
    void add(Piece piece);
}
