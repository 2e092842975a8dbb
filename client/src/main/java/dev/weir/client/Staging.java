package dev.weir.client;

import dev.weir.content.PieceSink;
import java.util.List;

/** Takes content, and then commits the edits that refer to it. Content that is never committed is never seen. */
public interface Staging extends PieceSink {
    /** Applies edits in order, all or none. On return they are durable. If none changes anything, no commit is made. */
    Receipt commit(List<Edit> edits, String message);
}
