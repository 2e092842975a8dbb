package dev.weir.tables;

/** A 64-bit hash, so that a row or a key costs eight bytes to remember. It resists accidents, not adversaries. */
final class Fingerprint {
    static final long EMPTY = 0x243F6A8885A308D3L;

    private Fingerprint() {}

    /** One-to-one in each argument, so two sequences that differ in a single place never collide. */
    static long add(long fingerprint, long value) {
        long mixed = (fingerprint ^ value) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ (mixed >>> 32)) * 0xBF58476D1CE4E5B9L;
        return mixed ^ (mixed >>> 29);
    }

    static long add(long fingerprint, char[] text, int from, int to) {
        long result = add(fingerprint, to - from);
        int at = from;
        for (; at + 4 <= to; at += 4) {
            result = add(
                    result,
                    text[at] | (long) text[at + 1] << 16 | (long) text[at + 2] << 32 | (long) text[at + 3] << 48);
        }
        for (; at < to; at++) {
            result = add(result, text[at]);
        }
        return result;
    }
}
