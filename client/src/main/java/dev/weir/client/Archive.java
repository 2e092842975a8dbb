package dev.weir.client;

import dev.weir.content.PieceSink;
import dev.weir.content.PieceSource;
import dev.weir.objects.Commit;
import dev.weir.objects.WeirException;
import java.util.List;

/** A whole history, to copy from or to: a store's, or a backup's. */
public interface Archive {
    /** Takes content, and then the commits that refer to it. */
    interface Intake extends PieceSink {
        /** Continues the history with another's commits, as they are. Those that it has already must be equal. */
        void replay(List<Commit> commits);
    }

    /** The last commit's number. */
    long position();

    /** At most {@code limit} of the commits that follow one. */
    List<Commit> commits(long after, int limit);

    /** Content that has been erased is {@link WeirException.Problem#NOT_FOUND} here, and not damaged. */
    PieceSource pieces();

    Intake intake();

    static Archive of(Weir store) {
        return new Archive() {
            @Override
            public long position() {
                return store.latest().commit();
            }

            @Override
            public List<Commit> commits(long after, int limit) {
                return store.commits(after, limit);
            }

            @Override
            public PieceSource pieces() {
                return store.pieces();
            }

            @Override
            public Intake intake() {
                return store.stage();
            }
        };
    }
}
