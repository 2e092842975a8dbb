package dev.weir.objects;

import java.time.Instant;
import java.util.List;
import java.util.UUID;

/**
 * One record of the journal: changes that take effect together.
 *
 * @param packs the packs that this commit is the first to refer to
 */
public record Commit(Header header, List<UUID> packs, List<Change> changes) {
    /** Who committed, when and why. Numbers start at 1 and have no gaps. */
    public record Header(long number, Instant time, String author, String message) {}

    public long number() {
        return header.number();
    }
}
