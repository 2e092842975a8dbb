package dev.weir.server.projects;

import dev.weir.engine.execution.Site;
import dev.weir.node.Store;
import java.io.IOException;
import java.util.List;

/** Where a server keeps its projects. */
public interface Shelf {
    /** An open project, with the work that keeps its other parts up to date. */
    record Opened(Store store, Runnable feed, Runnable checkpoint) {}

    List<String> names();

    boolean has(String project);

    void create(String project) throws IOException;

    Opened open(String project, Site site) throws IOException;

    /** The live targets; none if this server is its own. */
    List<String> targets();
}
