package dev.weir.sqlite;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** A file's blocks, which together cover every key. It keeps those in use, and holds changes back until a flush. */
final class Blocks {
    static final byte[] FIRST = {0};
    static final byte[] END = {(byte) 0xff};

    private static final int MOST_IN_USE = 8192;
    private static final int MOST_AT_REST = 1024;

    /** A block, and SQLite's id for it once it has been written. */
    private static final class Kept {
        Block block;
        long id;
        boolean changed;
        long lastUse;

        Kept(Block block, long id) {
            this.block = block;
            this.id = id;
        }
    }

    private final Connection connection;
    private final NavigableMap<byte[], Kept> kept = new TreeMap<>(Arrays::compareUnsigned);
    private final List<Kept> changed = new ArrayList<>();
    private long version = -1;
    private long uses;

    Blocks(Connection connection) {
        this.connection = connection;
    }

    /** Throws away whatever the file holds. */
    void create() {
        connection.update("DROP TABLE IF EXISTS blocks");
        connection.update(
                "CREATE TABLE blocks (id INTEGER PRIMARY KEY, first BLOB NOT NULL UNIQUE, bytes BLOB NOT NULL)");
        change(keep(Block.of(FIRST, END, ByteBuffer.allocate(0)), 0));
    }

    /** Forgets what it has kept if another connection has written since. */
    void resumeAt(long dataVersion) {
        if (dataVersion != version) {
            forget();
        }
        version = dataVersion;
    }

    /** After a reading or a transaction. */
    void rest() {
        if (kept.size() > MOST_AT_REST + MOST_AT_REST / 8) {
            keepOnly(MOST_AT_REST);
        }
    }

    /** Lets go of all but the most recently used. */
    private void keepOnly(int count) {
        flush();
        long[] lastUses = kept.values().stream()
                .mapToLong(place -> place.lastUse)
                .sorted()
                .toArray();
        long oldest = lastUses[lastUses.length - count];
        kept.values().removeIf(place -> place.lastUse < oldest);
    }

    void forget() {
        kept.clear();
        changed.clear();
    }

    Block holding(byte[] key) {
        return find(key, true).block;
    }

    /** The block that holds the keys just before one. */
    Block before(byte[] key) {
        return find(key, false).block;
    }

    private Kept find(byte[] key, boolean inclusive) {
        Map.Entry<byte[], Kept> near = inclusive ? kept.floorEntry(key) : kept.lowerEntry(key);
        if (near != null && covers(near.getValue().block, key, inclusive)) {
            near.getValue().lastUse = ++uses;
            return near.getValue();
        }
        if (kept.size() >= MOST_IN_USE) {
            keepOnly(MOST_IN_USE * 3 / 4);
        }
        return connection
                .find(
                        inclusive
                                ? "SELECT id, bytes FROM blocks WHERE first <= ? ORDER BY first DESC LIMIT 1"
                                : "SELECT id, bytes FROM blocks WHERE first < ? ORDER BY first DESC LIMIT 1",
                        row -> {
                            long id = row.getLong(1);
                            return Optional.ofNullable(row.getBytes(2))
                                    .flatMap(Block::read)
                                    .filter(block -> covers(block, key, inclusive))
                                    .map(block -> keep(block, id));
                        },
                        key)
                .flatMap(sound -> sound)
                .orElseThrow(() -> connection.damaged("a block is missing, or fails its checksum"));
    }

    private static boolean covers(Block block, byte[] key, boolean inclusive) {
        int afterFirst = Arrays.compareUnsigned(key, block.from);
        int beforeEnd = Arrays.compareUnsigned(block.to, key);
        return inclusive ? afterFirst >= 0 && beforeEnd > 0 : afterFirst > 0 && beforeEnd >= 0;
    }

    private Kept keep(Block block, long id) {
        Kept fresh = new Kept(block, id);
        fresh.lastUse = ++uses;
        kept.put(block.from, fresh);
        return fresh;
    }

    /** Sets a key's value or, with null, removes it. Gives the value that it had. */
    byte @Nullable [] set(byte[] key, byte @Nullable [] value) {
        Kept place = find(key, true);
        int row = place.block.search(key);
        byte[] former = row < 0 ? null : place.block.row(row, key.length);
        if (!Arrays.equals(former, value)) {
            if (former != null) {
                place.block.remove(row);
            }
            if (value != null) {
                place.block.insert(row < 0 ? -row - 1 : row, key, value);
            }
            change(place);
        }
        return former;
    }

    private void change(Kept place) {
        if (!place.changed) {
            place.changed = true;
            changed.add(place);
        }
        while (place.block.isTooLarge()) {
            List<Block> parts = place.block.split();
            place.block = parts.get(0);
            change(keep(parts.get(1), 0));
        }
    }

    void flush() {
        for (Kept place : changed) {
            if (place.id == 0) {
                place.id = connection.number(
                        "INSERT INTO blocks (first, bytes) VALUES (?, ?) RETURNING id",
                        place.block.from,
                        place.block.toBytes());
            } else {
                connection.update("UPDATE blocks SET bytes = ? WHERE id = ?", place.block.toBytes(), place.id);
            }
            place.changed = false;
        }
        changed.clear();
    }

    /** Of every row in order, wherever the blocks happen to end. */
    long checksum() {
        CRC32C sum = new CRC32C();
        for (byte[] at = FIRST; !Arrays.equals(at, END); ) {
            Block block = holding(at);
            sum.update(block.rows(0, block.count()));
            at = block.to;
        }
        return sum.getValue();
    }
}
