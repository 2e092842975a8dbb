package dev.weir.osd;

import dev.weir.content.Encoding;
import dev.weir.content.Location;
import dev.weir.content.Pack;
import dev.weir.objects.Digest;
import dev.weir.sqlite.Database;
import dev.weir.sqlite.Fields;
import dev.weir.sqlite.Table;
import dev.weir.sqlite.Tuple;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Every copy of one shard's pieces, in the packs that are committed and not condemned. */
final class PieceIndex {

    /** Digest and pack: the commit that brought it, encoding, offset, length. */
    private final Table pieces;

    PieceIndex(Database database) {
        pieces = database.table('p');
    }

    void add(UUID pack, Pack.Slot slot, long commit) {
        pieces.put(
                new Tuple().add(slot.digest()).add(pack),
                new Tuple()
                        .add(commit)
                        .add(slot.encoding().code())
                        .add(slot.offset())
                        .add(slot.length()));
    }

    /** One pass over the table, which is rare enough to need no index of its own. */
    void remove(List<UUID> packs) {
        Set<UUID> gone = new HashSet<>(packs);
        pieces.all()
                .read(rows -> rows.map(row -> Map.entry(row.digest(), row.id()))
                        .filter(copy -> gone.contains(copy.getValue()))
                        .toList())
                .forEach(copy -> pieces.remove(new Tuple().add(copy.getKey()).add(copy.getValue())));
    }

    /** The newest copy, since that may have been stored to replace a damaged one. */
    Optional<Location> find(Digest digest) {
        Location newest = null;
        long newestSince = -1;
        for (Fields row : pieces.under(new Tuple().add(digest)).list(row -> row)) {
            UUID pack = row.id();
            long since = row.number();
            if (since > newestSince) {
                newestSince = since;
                newest = new Location(
                        pack,
                        new Pack.Slot(digest, Encoding.of((int) row.number()), (int) row.number(), (int) row.number()));
            }
        }
        return Optional.ofNullable(newest);
    }
}
