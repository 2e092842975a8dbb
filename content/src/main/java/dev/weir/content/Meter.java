package dev.weir.content;

import dev.weir.objects.propagation.Progress;
import java.util.function.LongConsumer;

/** Adds up the bytes that several threads copy, and tells a listener. */
public final class Meter implements LongConsumer {
    private final long total;
    private final Progress progress;
    private long done;

    public Meter(long total, Progress progress) {
        this.total = total;
        this.progress = progress;
    }

    @Override
    public synchronized void accept(long bytes) {
        done += bytes;
        progress.copied(Math.min(done, total), total);
    }
}
