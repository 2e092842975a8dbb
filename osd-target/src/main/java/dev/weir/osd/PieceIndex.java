package dev.weir.osd;

import dev.weir.content.Encoding;
import dev.weir.content.Location;
import dev.weir.content.Pack;
import dev.weir.objects.Digest;
import dev.weir.objects.Guids;
import dev.weir.sqlite.Database;
import dev.weir.sqlite.Seal;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.UUID;

/** Every copy of one shard's pieces, in the packs that are committed and not condemned. */
final class PieceIndex {
    static final String SCHEMA = """
            CREATE TABLE pieces (digest BLOB, pack BLOB, since INTEGER NOT NULL, slot BLOB NOT NULL,
                PRIMARY KEY (digest, pack)) WITHOUT ROWID;
            """;

    private static final int SLOT_BYTES = 1 + 2 * Integer.BYTES;

    private final Database database;

    PieceIndex(Database database) {
        this.database = database;
    }

    void add(UUID pack, Pack.Slot slot, long commit) {
        ByteBuffer place = ByteBuffer.allocate(SLOT_BYTES)
                .put(slot.encoding().code())
                .putInt(slot.offset())
                .putInt(slot.length());
        database.update(
                "INSERT OR REPLACE INTO pieces VALUES (?, ?, ?, ?)",
                slot.digest().toBytes(),
                Guids.toBytes(pack),
                commit,
                Seal.close(place.array(), pack.hashCode()));
    }

    /** One pass over the table, which is rare enough to need no index of its own. */
    void remove(List<UUID> packs) {
        StringJoiner ids = new StringJoiner("\",\"", "[\"", "\"]");
        packs.forEach(pack -> ids.add(HexFormat.of().formatHex(Guids.toBytes(pack))));
        database.update("DELETE FROM pieces WHERE pack IN (SELECT unhex(value) FROM json_each(?))", ids.toString());
    }

    /** The newest copy, since that may have been stored to replace a damaged one. */
    Optional<Location> find(Digest digest) {
        return database.find(
                "SELECT pack, slot FROM pieces WHERE digest = ? ORDER BY since DESC, pack LIMIT 1",
                row -> {
                    UUID pack = Guids.fromBytes(row.getBytes(1));
                    ByteBuffer place = ByteBuffer.wrap(Seal.open(row.getBytes(2), pack.hashCode()));
                    return new Location(
                            pack, new Pack.Slot(digest, Encoding.of(place.get()), place.getInt(), place.getInt()));
                },
                (Object) digest.toBytes());
    }
}
