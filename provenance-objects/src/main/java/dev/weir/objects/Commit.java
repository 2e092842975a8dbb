package dev.weir.objects;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One record of the journal: changes that take effect together.
 *
 * @param packs the packs that this commit is the first to refer to
 * @param request the id under which a client asked for it, so that a retry is not taken for another
 */
public record Commit(
        Header header,
        List<UUID> packs,
        List<Change> changes,
        @Nullable UUID request) {
    /** Who committed, when and why. Numbers start at 1 and have no gaps. */
    public record Header(long number, Instant time, String author, String message) {}

    public long number() {
        return header.number();
    }

    public Commit withPacks(List<UUID> others) {
        return new Commit(header, others, changes, request);
    }

    /** Whether the two are equal but for where their content lies. */
    public boolean isCopyOf(Commit other) {
        return withPacks(other.packs).equals(other);
    }
}
