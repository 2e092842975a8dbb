package dev.weir.content;

import java.util.Random;

/**
 * FastCDC (Xia et al., 2016): cuts where a rolling hash of the last 64 bytes has a run of zero bits, so an insertion
 * moves only the cuts next to it. Changing a constant here would stop new content from sharing chunks with old.
 */
final class Chunker {
    static final int MIN = 128 << 10;
    static final int NORMAL = 256 << 10;
    static final int MAX = 1 << 20;

    // Cuts are rarer before the normal size and likelier after it, which narrows the spread of sizes.
    private static final long EARLY_MASK = -1L << (Long.SIZE - 18);
    private static final long LATE_MASK = -1L << (Long.SIZE - 16);
    private static final long[] GEAR = gear();

    private Chunker() {}

    /** Where the chunk that starts at {@code from} ends. At least {@link #MAX} bytes, or all that remain, are given. */
    static int cut(byte[] data, int from, int to) {
        int end = Math.min(to, from + MAX);
        int normal = Math.min(end, from + NORMAL);
        int early = scan(data, from + MIN, normal, EARLY_MASK);
        return early < normal ? early : scan(data, normal, end, LATE_MASK);
    }

    private static int scan(byte[] data, int from, int to, long mask) {
        long hash = 0;
        for (int i = from; i < to; i++) {
            hash = (hash << 1) + GEAR[data[i] & 0xff];
            if ((hash & mask) == 0) {
                return i;
            }
        }
        return to;
    }

    private static long[] gear() {
        // Random's sequence for a seed is fixed by its specification.
        Random random = new Random(0x57656972);
        long[] gear = new long[256];
        for (int i = 0; i < gear.length; i++) {
            gear[i] = random.nextLong();
        }
        return gear;
    }
}
