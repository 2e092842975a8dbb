package dev.weir.tables;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What one pass remembers of a table: two fingerprints for each row, and a hash table from key to place. It is built
 * on primitive arrays, at under 50 bytes a row, where a map of boxed keys would take twice that and most of the time.
 */
final class RowIndex {
    static final int ABSENT = -1;

    /** A row whose key an earlier row has too. */
    record Duplicate(Row row, boolean ofWholeRow) {}

    private long[] keys = new long[64];
    private long[] contents = new long[64];
    /** Open addressing, at most half full. A slot holds a row's place plus one, or 0. */
    private int[] slots = new int[128];

    private int size;
    private @Nullable Duplicate duplicate;
    private final Framing framing;
    private final long asides;

    /** Stops at the first duplicate key. With no key columns, a row's key is its place. */
    RowIndex(Table table, int[] keyColumns) {
        try (Rows rows = table.rows()) {
            while (duplicate == null && rows.hasNext()) {
                Row row = rows.next();
                add(row, keyColumns.length == 0 ? Fingerprint.add(0, row.index()) : row.fingerprint(keyColumns));
            }
            this.framing = rows.framing();
            this.asides = rows.asides();
        }
    }

    int size() {
        return size;
    }

    @Nullable
    Duplicate duplicate() {
        return duplicate;
    }

    Framing framing() {
        return framing;
    }

    long asides() {
        return asides;
    }

    long content(int place) {
        return contents[place];
    }

    /** For each row here, the place in the other index of the row with its key, or {@link #ABSENT}. */
    int[] placesIn(RowIndex other) {
        int[] places = new int[size];
        int expected = 0;
        for (int i = 0; i < size; i++) {
            // Rows mostly keep their order, and the next in line is a cheaper guess than a probe.
            boolean inLine = expected < other.size && other.keys[expected] == keys[i];
            places[i] = inLine ? expected : other.slots[other.slotOf(keys[i])] - 1;
            expected = places[i] == ABSENT ? expected : places[i] + 1;
        }
        return places;
    }

    private void add(Row row, long key) {
        if (size == keys.length) {
            grow();
        }
        long content = row.fingerprint();
        int slot = slotOf(key);
        if (slots[slot] != 0) {
            duplicate = new Duplicate(row, contents[slots[slot] - 1] == content);
            return;
        }
        keys[size] = key;
        contents[size] = content;
        slots[slot] = ++size;
    }

    private int slotOf(long key) {
        int mask = slots.length - 1;
        int slot = (int) key & mask;
        while (slots[slot] != 0 && keys[slots[slot] - 1] != key) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        keys = Arrays.copyOf(keys, 2 * size);
        contents = Arrays.copyOf(contents, 2 * size);
        slots = new int[4 * size];
        for (int i = 0; i < size; i++) {
            slots[slotOf(keys[i])] = i + 1;
        }
    }
}
