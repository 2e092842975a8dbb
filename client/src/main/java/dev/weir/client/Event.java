package dev.weir.client;

import dev.weir.objects.Commit;
import dev.weir.objects.Entry;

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
        FAILED
    }

    @Override
    public String toString() {
        return String.join(
                        " ",
                        entry.toString(),
                        commit.time().toString(),
                        commit.author(),
                        note.isEmpty() ? commit.message() : note)
                .strip();
    }
}
