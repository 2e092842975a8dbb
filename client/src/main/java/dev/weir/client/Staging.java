package dev.weir.client;

import dev.weir.content.PieceSink;
import dev.weir.objects.Commit;
import java.util.List;

/** Takes content, and then commits the edits that refer to it. Content that is never committed is never seen. */
public interface Staging extends PieceSink {
    /**
     * Applies edits in order, all or none. On return they are durable. If none changes anything, no commit is made.
     *
     * @param awaited whether the caller is about to ask for the reruns, so that a server need not start them
     */
    Receipt commit(List<Edit> edits, String message, boolean awaited);

    /** Continues the history with another store's commits, as they are. Those that it has already must be equal. */
    void replay(List<Commit> commits);
}
