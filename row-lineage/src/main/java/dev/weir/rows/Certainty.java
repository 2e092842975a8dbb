package dev.weir.rows;

/** What an answer rests on, from the strongest to the weakest. */
public enum Certainty {
    /** Worked out from the step's SQL, and checked against the stored output. */
    EXACT("exact"),
    /** Follows from what the step's author says about its keys. */
    DECLARED("declared"),
    /** Found by rerunning the step on some of its input rows. */
    PROBED("probed"),
    /** No rows can be named: any of them may be involved. */
    WHOLE_INPUT("whole-input");

    private final String word;

    Certainty(String word) {
        this.word = word;
    }

    public String word() {
        return word;
    }
}
