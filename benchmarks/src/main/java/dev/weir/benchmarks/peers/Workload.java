package dev.weir.benchmarks.peers;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One line of the table.
 *
 * @param inputs lines of shell that make, in {@code $IN}, what all the entrants share
 * @param entrants Weir first
 * @param rivals the tools whose best result the goal is a multiple of
 * @param meter null to measure time; otherwise shell that prints the bytes in {@code $TOOL}'s store
 */
record Workload(
        String title,
        String inputs,
        List<Entrant> entrants,
        List<String> rivals,
        double goal,
        @Nullable String meter) {
    static Workload timed(String title, String inputs, double goal, String rivals, List<Entrant> entrants) {
        return new Workload(title, inputs, entrants, List.of(rivals.split(" ", -1)), goal, null);
    }
}
