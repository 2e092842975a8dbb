package dev.weir.decider.screening;

import dev.weir.decider.screening.Window.Neighbours;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds the slips in one column that land in or near its range, as most divisions and sign flips do.
 *
 * <p>The ratio alone proves little there: an honest revision from 0.01 to -0.01 has it too. So the jump must also
 * dwarf the column's ordinary revisions in the same update, and the cell must keep its digits, leave its neighbours
 * or become finer than any that the column had.
 */
final class QuietSlips {
    private static final double TIMES_ORDINARY = 3;
    private static final double SPREADS_APART = 8;
    private static final double TIMES_FURTHER = 3;

    record Suspect(Cell cell, Slip slip) {}

    private final double finest;
    private @Nullable Suspect largest;
    private double largestOrdinary;
    private long ordinary;
    private long slipLike;

    QuietSlips(double finest) {
        this.finest = finest;
    }

    void see(Cell cell, @Nullable Slip slip, Window window) {
        if (slip == null) {
            ordinary++;
            largestOrdinary = Math.max(largestOrdinary, cell.jump());
            return;
        }
        slipLike++;
        // When a whole column slips, the margin spares all but a few of its cells a look at their neighbours.
        boolean larger = largest == null || cell.jump() > 1.25 * largest.cell().jump();
        if (larger && isSuspect(cell, slip, window.neighbours(cell.column()))) {
            largest = new Suspect(cell, slip);
        }
    }

    Optional<Suspect> culprit() {
        // By chance a few revisions in a hundred have the ratio, so a majority needs no margin.
        boolean widespread = slipLike > ordinary + 2;
        return Optional.ofNullable(largest)
                .filter(suspect -> widespread || suspect.cell().jump() > TIMES_ORDINARY * largestOrdinary);
    }

    private boolean isSuspect(Cell cell, Slip slip, @Nullable Neighbours neighbours) {
        if (neighbours != null && standsApart(cell.old(), cell.value(), neighbours)) {
            return false; // The update repairs a slip.
        }
        return slip.keepsDigits(cell.old(), cell.value())
                || (slip.decades() < -1 && Math.abs(cell.value()) < finest)
                || (neighbours != null && neighbours.spread() > 0 && standsApart(cell.value(), cell.old(), neighbours));
    }

    private static boolean standsApart(double value, double alternative, Neighbours neighbours) {
        double distance = neighbours.distanceTo(value);
        return distance > SPREADS_APART * neighbours.spread()
                && distance > TIMES_FURTHER * neighbours.distanceTo(alternative);
    }
}
