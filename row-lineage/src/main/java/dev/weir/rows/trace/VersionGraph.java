package dev.weir.rows.trace;

import dev.weir.tables.Source;
import java.util.List;
import java.util.Optional;

/**
 * Versions of files and the runs between them, without cycles.
 *
 * @param <V> whatever the caller names a version by; equal values are one version
 */
public interface VersionGraph<V> {
    /** The content, under a name whose extension says whether it is a table. */
    Source file(V version);

    /** Nothing for a source. */
    Optional<Step<V>> madeBy(V version);

    /** One for each output of each run that a trace downwards should follow. */
    List<Step<V>> usedBy(V version);
}
