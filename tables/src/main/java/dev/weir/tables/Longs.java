package dev.weir.tables;

import java.util.Arrays;

/** A list that grows by pages, so that a long one is never copied and has next to no spare room. */
final class Longs {
    private static final int PAGE = 1 << 12;

    private long[][] pages = new long[1][];
    private int size;

    int size() {
        return size;
    }

    long get(int place) {
        return pages[place / PAGE][place % PAGE];
    }

    void set(int place, long value) {
        pages[place / PAGE][place % PAGE] = value;
    }

    void add(long value) {
        if (size % PAGE == 0) {
            if (size / PAGE == pages.length) {
                pages = Arrays.copyOf(pages, 2 * pages.length);
            }
            pages[size / PAGE] = new long[PAGE];
        }
        set(size++, value);
    }
}
