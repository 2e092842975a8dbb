package dev.weir.metadata;

import dev.weir.objects.Digest;
import dev.weir.objects.JobId;
import dev.weir.objects.Name;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * How a job was last left.
 *
 * @param good its last run that gave outputs
 * @param failed its last run, if that one failed
 * @param wave the commit at which its last run's sources were pinned
 * @param commit the commit that holds its last run
 * @param outputs the outputs that it declared
 */
public record JobRecord(
        JobId job, @Nullable Attempt good, @Nullable Attempt failed, long wave, long commit, List<Name> outputs) {
    public record Attempt(UUID run, Digest key) {}

    /** Whether the outputs in the store are this job's result for {@code key}. */
    public boolean madeFrom(Digest key) {
        return good != null && good.key.equals(key) && !failedOn(key);
    }

    public boolean failedOn(Digest key) {
        return failed != null && failed.key.equals(key);
    }
}
