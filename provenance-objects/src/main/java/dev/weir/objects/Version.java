package dev.weir.objects;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A version with its provenance.
 *
 * @param entry the version, under the name that it had when it was made
 * @param commit the commit that added it
 * @param generatedBy the run that made it, for derived data
 * @param used a process's code, a workflow's file, or a declared successor
 * @param note how it came about, where no run says so; may be empty
 * @param hold the text that says why, if the version was {@link Hold held}
 */
public record Version(
        Entry entry,
        long commit,
        @Nullable UUID generatedBy,
        List<Pin> used,
        String note,
        @Nullable Content hold) implements Change {
    public VersionId id() {
        return entry.id();
    }
}
