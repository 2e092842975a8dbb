package dev.weir.objects;

/**
 * A version that looked wrong. It is stored like any other, but until it is approved its name goes on standing for the
 * version before, and it feeds nothing.
 *
 * @param settled the commit that ended the hold; 0 while it is open
 */
public record Hold(Entry entry, String reason, long commit, Outcome outcome, long settled) {
    /** The order is part of the store format. */
    public enum Outcome {
        OPEN,
        APPROVED,
        REJECTED,
        /** A later version came, or the name was removed. */
        REPLACED
    }

    public boolean isOpen() {
        return outcome == Outcome.OPEN;
    }

    /** Whether it was open just after a commit. */
    public boolean wasOpenAt(long position) {
        return commit <= position && (isOpen() || settled > position);
    }
}
