package dev.weir.client;

import java.util.List;

/** Takes content, and then commits the edits that refer to it. Content that is never committed is never seen. */
public interface Staging extends Archive.Intake {
    /**
     * Applies edits in order, all or none. On return they are durable. If none changes anything, no commit is made.
     *
     * @param awaited whether the caller is about to ask for the reruns, so that a server need not start them
     */
    Receipt commit(List<Edit> edits, String message, boolean awaited);
}
