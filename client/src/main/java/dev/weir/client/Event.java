package dev.weir.client;

import dev.weir.objects.Commit;
import dev.weir.objects.Entry;
import dev.weir.objects.Kind;

/**
 * One line of a log.
 *
 * @param entry the version that it concerns; for a failure, the process
 * @param note how it came about, in plain words; may be empty
 */
public record Event(Type type, Entry entry, Commit.Header commit, String note) {
    public enum Type {
        ADDED,
        MOVED,
        REMOVED,
        APPROVED,
        REJECTED,
        FAILED,
        ERASED
    }

    /** Its note, and its commit's message unless that is only the name of a run. */
    public String description() {
        String message = note.isEmpty() || entry.kind() == Kind.SOURCE || type == Type.ERASED ? commit.message() : "";
        return note.isEmpty() || message.isEmpty() ? note + message : note + ": " + message;
    }

    @Override
    public String toString() {
        return String.join(" ", entry.toString(), commit.time().toString(), commit.author(), description())
                .strip();
    }
}
