package dev.weir.objects;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A failure whose message names the cause and, where there is one, the next thing to do. */
public final class WeirException extends RuntimeException {
    /** What a program can do about a failure. */
    public enum Problem {
        /** The request or a workflow file is malformed. Nothing was changed. */
        INVALID,
        /** A name, version, tag, file or store does not exist. Nothing was changed. */
        NOT_FOUND,
        /** The request clashes with the present state. Nothing was changed. */
        CONFLICT,
        /** Stored bytes fail their checksum or are missing. */
        DAMAGED,
        /** The token is missing or wrong, or lacks the role. Nothing was changed. */
        DENIED,
        /** A server does not answer. A change that was under way may or may not have been made. */
        UNAVAILABLE
    }

    private final Problem problem;

    private WeirException(Problem problem, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.problem = problem;
    }

    public static WeirException invalid(String message) {
        return new WeirException(Problem.INVALID, message, null);
    }

    public static WeirException notFound(String message) {
        return new WeirException(Problem.NOT_FOUND, message, null);
    }

    public static WeirException conflict(String message) {
        return new WeirException(Problem.CONFLICT, message, null);
    }

    public static WeirException damaged(String message) {
        return damaged(message, null);
    }

    public static WeirException damaged(String message, @Nullable Throwable cause) {
        return new WeirException(Problem.DAMAGED, message, cause);
    }

    public static WeirException denied(String message) {
        return of(Problem.DENIED, message);
    }

    /** The message gets the words of the first cause. */
    public static WeirException unavailable(String message, Throwable cause) {
        Throwable first = cause;
        while (first.getCause() != null) {
            first = first.getCause();
        }
        return new WeirException(
                Problem.UNAVAILABLE, message + ": " + Objects.toString(first.getMessage(), first.toString()), cause);
    }

    public static WeirException unavailable(String message) {
        return of(Problem.UNAVAILABLE, message);
    }

    public static WeirException of(Problem problem, String message) {
        return new WeirException(problem, message, null);
    }

    public Problem problem() {
        return problem;
    }

    /** For a caller that can go on after damage, and after nothing else: throws this unless it is damage. */
    public WeirException requireDamage() {
        if (problem != Problem.DAMAGED) {
            throw this;
        }
        return this;
    }

    /** The same problem, with what it concerns put before the message. */
    public WeirException about(String subject) {
        return new WeirException(problem, subject + ": " + getMessage(), this);
    }
}
