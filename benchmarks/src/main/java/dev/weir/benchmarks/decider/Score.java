package dev.weir.benchmarks.decider;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Replays pooled over several series, each beside that of the all-knowing strategy. */
final class Score {
    private final List<Replay> replays = new ArrayList<>();
    private final List<Replay> ideals = new ArrayList<>();

    void add(Series series, Strategy strategy) {
        replays.add(Replay.of(series, strategy));
        ideals.add(Replay.of(series, Strategy.allKnowing(series)));
    }

    void addAll(Score other) {
        replays.addAll(other.replays);
        ideals.addAll(other.ideals);
    }

    /** Reruns rightly skipped, as a percentage of those that the all-knowing strategy skips. Audits are not skips. */
    double avoided(int first, int last) {
        return 100.0
                * count(replays, Replay::rightlySkipped, first, last)
                / count(ideals, Replay::skipped, first, last);
    }

    /** Reruns wrongly skipped, as a percentage of those that were needed. */
    double missed(int first, int last) {
        return 100.0 * count(replays, Replay::missed, first, last) / count(replays, Replay::needed, first, last);
    }

    String row() {
        return String.format(
                Locale.ROOT,
                "%8.1f%% %8.1f%% %8.1f%% %9.2f%% %8.2f%% %13s",
                avoided(1, 50),
                avoided(1, 500),
                avoided(501, 1000),
                missed(1, 500),
                missed(501, 1000),
                count(replays, Replay::missed, 1, 1000) + " of " + count(replays, Replay::needed, 1, 1000));
    }

    private static int count(List<Replay> replays, Function<Replay, BitSet> versions, int first, int last) {
        return replays.stream()
                .mapToInt(replay -> versions.apply(replay).get(first, last + 1).cardinality())
                .sum();
    }
}
