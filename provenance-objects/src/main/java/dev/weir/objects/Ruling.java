package dev.weir.objects;

import java.time.Duration;

/**
 * What became of a block of steps under {@code decide}.
 *
 * @param cost the time that the block takes, which a deferral saves and a run spends
 * @param basis covers the block's processes and metrics; evidence holds only while it stays the same
 * @param subject covers what was ruled on, so that the same question is not asked twice
 * @param grounds the encoded {@link Grounds}
 */
public record Ruling(
        String block, Outcome outcome, long commit, Duration cost, Digest basis, Digest subject, Content grounds)
        implements Change {
    /** The order is part of the store format. */
    public enum Outcome {
        DEFERRED,
        /** The block's outputs are exact, and its inputs are the new anchor. */
        RAN,
        /** As {@link #RAN}, though it could have been deferred. */
        AUDITED,
        /** As {@link #RAN}, on the very inputs that had been deferred. */
        CAUGHT_UP,
        /** It was to run, and gave no result to learn from. */
        UNFINISHED,
        /** The inputs are the anchor's again. */
        RESTORED,
        /** A trial in scratch space, which is evidence too. */
        PROBED,
        /** A trial whose metrics are kept only so that it need not be repeated. */
        TRIED,
        /** The trials of a sensitivity analysis are all on record. Its grounds have the budget. */
        STUDIED
    }
}
