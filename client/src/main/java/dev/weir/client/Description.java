package dev.weir.client;

import dev.weir.objects.Attributes;
import dev.weir.objects.Commit;
import dev.weir.objects.Hold;
import dev.weir.objects.Run;
import dev.weir.objects.Version;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one version.
 *
 * @param next whether a later version exists
 * @param run the run that made it, for derived data
 * @param laterRun the latest run of the same job, if that is another one
 * @param hold what became of it, if it was held
 * @param erased why its content is gone; empty if it is there
 */
public record Description(
        Version version,
        Commit.Header commit,
        Attributes attributes,
        boolean next,
        @Nullable Run run,
        @Nullable Run laterRun,
        @Nullable Hold hold,
        String erased) {}
