package dev.weir.engine.definition;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What a step needs while it runs. A change here is never a reason to rerun.
 *
 * @param memory bytes; 0 if not stated
 * @param time after which the step is stopped; null for no limit
 */
public record Resources(int cpus, long memory, @Nullable Duration time) {
    public static final Resources DEFAULT = new Resources(1, 0, null);
}
