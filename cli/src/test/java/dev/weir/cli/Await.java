package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.Callable;

/** Waits for something that another process does, and that can only be looked at. */
final class Await {
    private Await() {}

    static void until(String what, Callable<Boolean> hasHappened) throws Exception {
        long deadline = System.nanoTime() + Duration.ofSeconds(90).toNanos();
        while (!hasHappened.call()) {
            assertThat(deadline - System.nanoTime())
                    .as("time left to wait until " + what)
                    .isPositive();
            Thread.sleep(25);
        }
    }
}
