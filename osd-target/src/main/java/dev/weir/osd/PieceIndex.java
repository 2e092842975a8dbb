package dev.weir.osd;

import dev.weir.content.Encoding;
import dev.weir.content.Location;
import dev.weir.content.Pack;
import dev.weir.objects.Digest;
import dev.weir.objects.Guids;
import dev.weir.sqlite.Database;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.UUID;

/** Where the pieces of one target's shards lie. */
final class PieceIndex {
    static final String SCHEMA = """
            CREATE TABLE pieces (digest BLOB PRIMARY KEY, location BLOB NOT NULL) WITHOUT ROWID;
            """;

    private static final int LOCATION_BYTES = Guids.BYTES + 1 + 2 * Integer.BYTES;

    private final Database database;

    PieceIndex(Database database) {
        this.database = database;
    }

    /** Two writers may each have stored a piece. Either copy will do. */
    void add(UUID pack, Pack.Slot slot) {
        ByteBuffer location = Guids.write(pack, ByteBuffer.allocate(LOCATION_BYTES))
                .put(slot.encoding().code())
                .putInt(slot.offset())
                .putInt(slot.length());
        database.update(
                "INSERT OR REPLACE INTO pieces VALUES (?, ?)", slot.digest().toBytes(), location.array());
    }

    Optional<Location> find(Digest digest) {
        return database.find(
                "SELECT location FROM pieces WHERE digest = ?",
                row -> location(digest, ByteBuffer.wrap(row.getBytes(1))),
                (Object) digest.toBytes());
    }

    private static Location location(Digest digest, ByteBuffer bytes) {
        return new Location(
                Guids.read(bytes), new Pack.Slot(digest, Encoding.of(bytes.get()), bytes.getInt(), bytes.getInt()));
    }
}
