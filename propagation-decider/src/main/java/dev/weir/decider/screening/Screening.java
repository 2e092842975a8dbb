package dev.weir.decider.screening;

import dev.weir.tables.Comparison;
import dev.weir.tables.Source;
import dev.weir.tables.Table;
import dev.weir.tables.UnreadableException;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Judges an update against the last accepted version. Tables are streamed, and only values that the update brings are
 * judged, so what was once approved is not held again.
 */
public final class Screening {
    /** Fewer rows than this say too little about what is normal. */
    private static final int MIN_ROWS = 10;

    private Screening() {}

    /** Screens a source table of which nothing is stated. */
    public static Verdict sourceTable(Source accepted, Source update) {
        return sourceTable(accepted, update, List.of(), Map.of());
    }

    /**
     * Screens a source table by every rule.
     *
     * @param key the columns that identify a row; if there are none, or they do not fit, a key is inferred
     * @param stated by column
     */
    public static Verdict sourceTable(Source accepted, Source update, List<String> key, Map<String, Stated> stated) {
        return verdict(() -> {
            Comparison comparison = compare(accepted, update, key);
            Profile profile = comparison.rowsBefore() < MIN_ROWS
                    ? null
                    : new Profile(comparison.before(), comparison.rowsBefore());
            return new TableScreen(comparison, profile, stated).findings();
        });
    }

    /** Screens a table only by what is stated of its columns, as suits one that a step has made. */
    public static Verdict derivedTable(Source accepted, Source update, List<String> key, Map<String, Stated> stated) {
        return verdict(() -> new TableScreen(compare(accepted, update, key), null, stated).findings());
    }

    /**
     * Screens a parameter, or a number in a document.
     *
     * @param accepted NaN if there is no accepted value
     * @param u its standard uncertainty in the accepted version, or NaN if none is stated
     */
    public static Verdict scalar(String name, double accepted, double update, double u, Range range) {
        Breach breach = Breach.of(accepted, update, u, range);
        return breach == null
                ? new Verdict.Pass()
                : new Verdict.Hold(List.of(new Finding(
                        breach.rule(), null, name, name + " " + breach.cause().get())));
    }

    /** A file that is emptied or garbled loses its key too, and that must not let it through. */
    private static Comparison compare(Source before, Source after, List<String> key) {
        Table accepted = Table.of(before);
        Table update = Table.succeeding(accepted, after);
        try {
            return Comparison.of(accepted, update, key);
        } catch (UnreadableException e) {
            if (e.problem() != UnreadableException.Problem.BAD_KEY) {
                throw e;
            }
            return Comparison.of(accepted, update);
        }
    }

    private static Verdict verdict(Supplier<List<Finding>> screen) {
        try {
            List<Finding> findings = screen.get();
            return findings.isEmpty() ? new Verdict.Pass() : new Verdict.Hold(findings);
        } catch (UnreadableException e) {
            return new Verdict.Unscreened(String.valueOf(e.getMessage()));
        }
    }
}
