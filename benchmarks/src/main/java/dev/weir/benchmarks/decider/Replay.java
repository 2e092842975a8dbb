package dev.weir.benchmarks.decider;

import java.util.BitSet;

/**
 * What a strategy did with a series, by version.
 *
 * @param needed where the metric was further than its tolerance from that of the strategy's own anchor
 * @param worstError the largest error of a skipped version, in tolerances
 */
record Replay(BitSet skipped, BitSet needed, double worstError) {
    static Replay of(Series series, Strategy strategy) {
        BitSet skipped = new BitSet();
        BitSet needed = new BitSet();
        double worstError = 0;
        int anchor = 0;
        for (int version = 1; version < series.versions(); version++) {
            if (series.isHeld(version)) {
                continue;
            }
            double error = Math.abs(series.metric(version) - series.metric(anchor)) / series.tolerance();
            needed.set(version, !(error <= 1));
            if (strategy.skips(anchor, version)) {
                skipped.set(version);
                worstError = Math.max(worstError, error);
            } else {
                strategy.ran(anchor, version);
                anchor = version;
            }
        }
        return new Replay(skipped, needed, worstError);
    }

    BitSet missed() {
        BitSet missed = (BitSet) skipped.clone();
        missed.and(needed);
        return missed;
    }

    /** A miss earns no credit. */
    BitSet rightlySkipped() {
        BitSet right = (BitSet) skipped.clone();
        right.andNot(needed);
        return right;
    }
}
