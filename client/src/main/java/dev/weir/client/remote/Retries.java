package dev.weir.client.remote;

import dev.weir.content.Workers;
import dev.weir.objects.WeirException;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Tries again for a while when something is unavailable. */
public record Retries(Duration patience) {
    private static final long FIRST_PAUSE_MILLIS = 20;
    private static final long LONGEST_PAUSE_MILLIS = 400;

    /** The patience runs from the first failure. Past it, or once {@code isHopeless}, the last failure is thrown. */
    public <T> T of(Supplier<T> attempt, BooleanSupplier isHopeless) {
        long failingSince = 0;
        for (long pause = FIRST_PAUSE_MILLIS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MILLIS)) {
            try {
                return attempt.get();
            } catch (WeirException e) {
                failingSince = pause == FIRST_PAUSE_MILLIS ? System.nanoTime() : failingSince;
                if (e.problem() != WeirException.Problem.UNAVAILABLE
                        || isHopeless.getAsBoolean()
                        || System.nanoTime() - failingSince >= patience.toNanos()) {
                    throw e;
                }
            }
            try {
                Thread.sleep(pause);
            } catch (InterruptedException _) {
                throw Workers.interrupted();
            }
        }
    }
}
