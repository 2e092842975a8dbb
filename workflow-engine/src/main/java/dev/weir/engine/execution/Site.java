package dev.weir.engine.execution;

import dev.weir.osd.Upload;
import java.util.Map;
import java.util.Optional;

/** Where steps run. */
public interface Site {
    /** Where steps' variables get their values. */
    Map<String, String> environment();

    /** An executor that reads its inputs from an upload, and keeps its outputs there. */
    Executor executor(Upload upload);

    /** How many processors a request's steps get together, if it asks for this many. 0 asks for all. */
    int processors(int asked);

    /** The bytes of memory that steps may ask for together. */
    long memory();

    /** Whether a task may wait long for its turn. */
    boolean isQueue();

    /** On a server, the file that gives steps their variables. A caller's own environment does not reach it. */
    Optional<String> variablesFile();
}
