package dev.weir.reports.rows;

import dev.weir.reports.Words;
import dev.weir.rows.Certainty;
import dev.weir.rows.trace.Selection;

/** A trace's findings as people read them. */
public final class TraceWords {
    private TraceWords() {}

    public static String extent(Selection<?> selection) {
        if (selection.rows().isEmpty()) {
            return selection.whole() ? "the whole file" : "no row";
        }
        return Words.count(selection.rows().size(), "row") + (selection.whole() ? ", and perhaps any other" : "");
    }

    /** What a whole trace rests on, given its weakest hop. */
    public static String verdict(Certainty weakest) {
        return switch (weakest) {
            case EXACT -> "This answer is exact.";
            case DECLARED -> "This answer is declared: it rests on the keys that the steps state.";
            case PROBED -> "This answer is probed: it rests on reruns, and other rows might do as well.";
            case WHOLE_INPUT -> "In part, this answer can only name whole files.";
        };
    }
}
