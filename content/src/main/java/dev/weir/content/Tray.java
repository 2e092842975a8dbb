package dev.weir.content;

import dev.weir.objects.Digest;
import java.util.ArrayList;
import java.util.List;

/** Holds one thread's small files back, so that the store is asked about hundreds of them at a time. */
final class Tray implements PieceSink {
    private static final int MOST_PIECES = 256;
    private static final int MOST_BYTES = 1 << 20;

    private final PieceSink sink;
    private final List<Piece> held = new ArrayList<>();
    private int bytes;

    Tray(PieceSink sink) {
        this.sink = sink;
    }

    /** Where a file of some size should go. A large one is worth a question of its own, which may spare compressing it. */
    PieceSink forSize(long size) {
        return size > 16 << 10 || sink.equals(LocalFile.NOWHERE) ? sink : this;
    }

    @Override
    public boolean contains(Digest digest) {
        return false;
    }

    /** A file that has grown since its size was taken may bring its chunks from several threads. */
    @Override
    public synchronized void add(Piece piece) {
        held.add(piece.copy());
        bytes += piece.bytes().remaining();
        if (held.size() == MOST_PIECES || bytes > MOST_BYTES) {
            empty();
        }
    }

    synchronized void empty() {
        sink.addNew(held);
        held.clear();
        bytes = 0;
    }
}
