package dev.weir.tables;

/** The content of a file cannot be read or compared. The message names the file, the cause and any known line. */
public final class UnreadableException extends RuntimeException {
    /** Why not. */
    public enum Problem {
        /** The bytes are not Unicode text. */
        NOT_TEXT,
        /** The text breaks the rules of its format. */
        MALFORMED,
        /** The text has two readings, and nothing in it says which is meant. */
        AMBIGUOUS,
        /** The file is beyond one of the stated limits. */
        TOO_LARGE,
        /** A stated key names a column that is absent, or does not tell the rows apart. */
        BAD_KEY
    }

    private final Problem problem;

    UnreadableException(Problem problem, Source source, String cause) {
        super(source.name() + ": " + cause);
        this.problem = problem;
    }

    UnreadableException(Problem problem, Source source, long line, String cause) {
        super(source.name() + ", line " + line + ": " + cause);
        this.problem = problem;
    }

    public Problem problem() {
        return problem;
    }
}
