package dev.weir.cli;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;

/**
 * Keeps the heap near the size of what is in use. Left alone, the serial collector lets old garbage fill a quarter of
 * the machine's memory before it collects any.
 */
final class Heap {
    private static final long SMALL_BYTES = 160L << 20;

    private Heap() {}

    static void keepSmall() {
        Thread.ofPlatform().name("weir-heap").daemon().start(Heap::watch);
    }

    private static void watch() {
        long allowed = SMALL_BYTES;
        while (awaitCollection()) {
            if (used() > allowed) {
                System.gc();
                allowed = Math.max(SMALL_BYTES, used() * 5 / 4);
            }
        }
    }

    private static boolean awaitCollection() {
        ReferenceQueue<Object> cleared = new ReferenceQueue<>();
        Reference<Object> garbage = new WeakReference<>(new Object(), cleared);
        try {
            cleared.remove();
            return true;
        } catch (InterruptedException _) {
            return false;
        } finally {
            Reference.reachabilityFence(garbage);
        }
    }

    private static long used() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
