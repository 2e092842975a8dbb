package dev.weir.folder;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * The time as the project's file system tells it, which on a network is not this machine's. A file changed in the
 * present tick may change again without its stamp showing it, so such a stamp vouches for nothing.
 */
record FileClock(Path probe) {
    private static final long TICK_NANOS = 1_000_000;
    private static final int MOST_TICKS = 12;

    /** Nanoseconds since 1970. */
    long now() {
        try {
            Files.write(probe, new byte[1], StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            return Files.getLastModifiedTime(probe).to(TimeUnit.NANOSECONDS);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The time, after a short wait for it to pass {@code earlier}. A coarse clock may not have by then. */
    long after(long earlier) {
        long now = now();
        for (int i = 0; now <= earlier && i < MOST_TICKS; i++) {
            LockSupport.parkNanos(TICK_NANOS);
            now = now();
        }
        return now;
    }
}
