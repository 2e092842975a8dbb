package dev.weir.rows.sql;

/** No exact answer can be given. The message says why, for the user to read. */
final class InexactException extends RuntimeException {
    InexactException(String reason) {
        super(reason);
    }

    static InexactException uses(String feature) {
        return new InexactException("the SQL uses " + feature + ", so only whole inputs can be named");
    }
}
