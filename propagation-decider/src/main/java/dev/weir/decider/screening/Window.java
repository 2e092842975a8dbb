package dev.weir.decider.screening;

import dev.weir.tables.CellChange;
import dev.weir.tables.RowChange;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.commons.math3.stat.StatUtils;
import org.jspecify.annotations.Nullable;

/** Hands on each row of an update a few rows late, so that it can be judged beside those above and below it. */
final class Window {
    private static final int REACH = 6;
    private static final int MIN_NEIGHBOURS = 3;

    /**
     * The accepted values around a cell.
     *
     * @param spread their median distance from {@code centre}, which is their median
     */
    record Neighbours(double centre, double spread) {
        double distanceTo(double value) {
            return Math.abs(value - centre);
        }
    }

    private final @Nullable RowChange[] ring = new RowChange[2 * REACH + 1];
    private final Consumer<Window> judge;
    private int added;
    private int current;

    Window(Consumer<Window> judge) {
        this.judge = judge;
    }

    void add(RowChange change) {
        ring[added++ % ring.length] = change;
        judgeUpTo(added - REACH);
    }

    void finish() {
        judgeUpTo(added);
    }

    RowChange current() {
        return at(current);
    }

    /** The accepted value in the closest row that has one, or NaN. Far cheaper than {@link #neighbours}. */
    double nearest(int column) {
        double value = Double.NaN;
        for (int i = 0; i < 2 * REACH && Double.isNaN(value); i++) {
            value = neighbour(i, column);
        }
        return value;
    }

    @Nullable
    Neighbours neighbours(int column) {
        double[] values = new double[2 * REACH];
        Arrays.setAll(values, i -> neighbour(i, column));
        double[] known = Arrays.stream(values).filter(Double::isFinite).toArray();
        if (known.length < MIN_NEIGHBOURS) {
            return null;
        }
        double centre = StatUtils.percentile(known, 50);
        double[] distances = Arrays.stream(known).map(v -> Math.abs(v - centre)).toArray();
        return new Neighbours(centre, StatUtils.percentile(distances, 50));
    }

    /** Neighbours count outwards: one above, one below, two above, and so on. */
    private double neighbour(int rank, int column) {
        int place = current + (rank % 2 == 0 ? -1 : 1) * (rank / 2 + 1);
        double value = place < 0 || place >= added ? Double.NaN : acceptedValue(at(place), column);
        return ColumnProfile.isCode(value) ? Double.NaN : value;
    }

    private static double acceptedValue(RowChange change, int column) {
        if (change instanceof RowChange.Changed changed) {
            return changed.cell(column)
                    .map(CellChange::oldNumber)
                    .orElseGet(() -> changed.row().number(column));
        }
        return change instanceof RowChange.Added ? Double.NaN : change.row().number(column);
    }

    private void judgeUpTo(int end) {
        for (; current < end; current++) {
            judge.accept(this);
        }
    }

    private RowChange at(int place) {
        return Objects.requireNonNull(ring[place % ring.length]);
    }
}
