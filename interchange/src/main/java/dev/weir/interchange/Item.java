package dev.weir.interchange;

import dev.weir.objects.Commit;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.Value;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A version, with its text redacted.
 *
 * @param deferred whether it stands in for a rerun that was skipped
 * @param used a process's code, a workflow's file, or a declared successor
 */
record Item(Entry entry, Commit.Header commit, Map<String, Value> attributes, boolean deferred, List<Entry> used) {
    /** The id is the one that {@code weir lineage --json} prints, so all three formats can be joined with it. */
    static final String URN = "urn:weir:version:";

    /** Absent for a process, whose hash would let the values that are withheld be guessed. */
    @Nullable
    String sha256() {
        return isFile() ? entry.content().digest().toString() : null;
    }

    @Nullable
    Long size() {
        return isFile() ? Long.valueOf(entry.content().size()) : null;
    }

    boolean isFile() {
        Content.Mode mode = entry.content().mode();
        return entry.kind().isData() && (mode == Content.Mode.FILE || mode == Content.Mode.EXECUTABLE);
    }
}
