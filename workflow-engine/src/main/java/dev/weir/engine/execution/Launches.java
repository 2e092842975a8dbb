package dev.weir.engine.execution;

import java.io.IOException;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/**
 * Starts this process's children. Until a child has loaded its program it shares every file that is open here, and
 * Linux refuses to run a file that anyone has open for writing.
 */
public final class Launches {
    private static final ReadWriteLock UNDER_WAY = new ReentrantReadWriteLock();

    private Launches() {}

    public static Process start(ProcessBuilder child) throws IOException {
        UNDER_WAY.readLock().lock();
        try {
            return child.start();
        } finally {
            UNDER_WAY.readLock().unlock();
        }
    }

    /** On return, no child holds a file that was closed before the call. */
    @SuppressWarnings("LockNotBeforeTry") // Getting the lock is all that there is to do.
    static void awaitEarlier() {
        UNDER_WAY.writeLock().lock();
        UNDER_WAY.writeLock().unlock();
    }
}
