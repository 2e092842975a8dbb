package dev.weir.reports.diff;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Keeps one page of a long list of items, and counts them all. */
final class Window<T> {
    final List<T> items = new ArrayList<>();

    private final long skip;
    private final int limit;
    private long total;

    Window(long skip, int limit) {
        this.skip = skip;
        this.limit = limit;
    }

    void add(Supplier<T> item) {
        if (total++ >= skip && items.size() < limit) {
            items.add(item.get());
        }
    }

    long total() {
        return total;
    }
}
