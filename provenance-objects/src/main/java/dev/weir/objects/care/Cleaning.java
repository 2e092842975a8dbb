package dev.weir.objects.care;

import java.time.Duration;

/**
 * What garbage collection is asked to do.
 *
 * @param freesResults whether to free the content of old derived versions too, each once a rerun has given the same bytes
 * @param grace how long a pack that no commit names is taken for an upload that is under way
 */
public record Cleaning(boolean dryRun, boolean freesResults, Duration grace) {
    public static final Cleaning USUAL = new Cleaning(false, false, Duration.ofDays(1));
}
