package dev.weir.rows;

/** A question or a query that cannot be answered as it was put. The message names the fault, for the user to read. */
public final class LineageException extends RuntimeException {
    public LineageException(String message) {
        super(message);
    }

    public LineageException(String message, Throwable cause) {
        super(message, cause);
    }
}
