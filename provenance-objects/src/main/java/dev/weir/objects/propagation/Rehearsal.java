package dev.weir.objects.propagation;

import dev.weir.objects.Content;
import dev.weir.objects.Name;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What steps made in scratch space. None of it is stored.
 *
 * @param parcel the results' contents that the store lacks, as far as {@link #MOST_BYTES} goes
 */
public record Rehearsal(List<JobReport> jobs, List<Result> results, Parcel parcel, List<String> notices) {
    public static final int MOST_BYTES = 128 << 20;

    /** An output without and with the changes. It is null on a side where it is not made. */
    public record Result(
            Name name, @Nullable Content before, @Nullable Content after) {}
}
