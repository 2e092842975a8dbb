package dev.weir.decider.screening;

import dev.weir.decider.screening.Finding.Rule;
import dev.weir.decider.screening.Window.Neighbours;
import org.jspecify.annotations.Nullable;

/** The rules that judge a numeric column's new values by its accepted ones, with nothing stated. */
final class ColumnScreen {
    /** In widths of the accepted range. */
    private static final double FAR = 10;

    /** Neighbours predict a new row only if their spread is below this share of their level. */
    private static final double STEADY = 0.05;

    private final ColumnProfile profile;
    private final Range range;
    private final double ceilingForNewRows;
    private final Tally tally;
    private final QuietSlips quietSlips;

    /**
     * @param growsByNature whether new rows are expected above the range, as with time stamps and counters
     * @param growth the update's number of rows over the accepted version's
     */
    ColumnScreen(ColumnProfile profile, boolean growsByNature, double growth, Tally tally) {
        this.profile = profile;
        this.range = profile.range();
        this.tally = tally;
        this.quietSlips = new QuietSlips(profile.finest());
        // A counter runs on with the rows. A clock may jump by many widths in a pause, but it does not double.
        double headroom = FAR * range.width() * Math.max(growth, 1) + Math.abs(range.high());
        this.ceilingForNewRows = range.high() + (growsByNature ? headroom : 0);
    }

    void judge(Cell cell, Window window) {
        if (profile.usesCode(cell.value())) {
            return;
        }
        double widthsOutside = range.distanceTo(cell.value()) / range.width();
        boolean replacesNumber = !Double.isNaN(cell.old()) && !profile.usesCode(cell.old());
        Slip slip = replacesNumber ? Slip.between(cell.old(), cell.value()) : null;
        Slip fromNeighbours = widthsOutside > 0 && !replacesNumber ? slipFromNeighbours(cell, window) : null;
        if (widthsOutside > 1 && ColumnProfile.isCode(cell.value())) {
            tally.add(
                    Rule.MISSING_VALUE_CODE,
                    cell,
                    () -> "is %s, %s. Is it a code for a missing value?".formatted(cell.text(), besideRange()));
        } else if (widthsOutside > 1 && slip != null) {
            report(cell, slip);
        } else if (fromNeighbours != null) {
            tally.add(
                    Rule.SLIP,
                    cell,
                    () -> "is %s, about %s the %s next to it. %s"
                            .formatted(
                                    cell.text(),
                                    fromNeighbours.inWords(),
                                    Words.number(window.nearest(cell.column())),
                                    fromNeighbours.question()));
        } else if (widthsOutside > FAR && !isGrowth(cell)) {
            tally.add(Rule.OUTLIER, cell, () -> "is %s, %s.".formatted(cell.text(), besideRange()));
        } else if (replacesNumber) {
            quietSlips.see(cell, slip, window);
        }
    }

    /** Reports what could be judged only once all of the column's revisions were known. */
    void finish() {
        if (!tally.has(Rule.SLIP)) {
            quietSlips.culprit().ifPresent(suspect -> report(suspect.cell(), suspect.slip()));
        }
    }

    /** A cell with no old value is measured against the rows next to it, if they agree with each other. */
    private static @Nullable Slip slipFromNeighbours(Cell cell, Window window) {
        Slip slip = Slip.between(window.nearest(cell.column()), cell.value());
        Neighbours neighbours = slip == null ? null : window.neighbours(cell.column());
        return neighbours != null && neighbours.spread() <= STEADY * Math.abs(neighbours.centre()) ? slip : null;
    }

    private boolean isGrowth(Cell cell) {
        return cell.isInNewRow() && cell.value() > range.high() && cell.value() <= ceilingForNewRows;
    }

    private void report(Cell cell, Slip slip) {
        tally.add(
                Rule.SLIP,
                cell,
                () -> "went from %s to %s, about %s its old value. %s"
                        .formatted(Words.number(cell.old()), cell.text(), slip.inWords(), slip.question()));
    }

    private String besideRange() {
        return "far outside the column's range of " + range.inWords();
    }
}
