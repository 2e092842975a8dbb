package dev.weir.tables;

/**
 * The fingerprints of rows' keys and contents, with a hash table from key to place. It takes under 27 bytes a row,
 * where a map of boxed keys would take four times that and most of the time.
 */
final class RowIndex {
    private final Longs keys = new Longs();
    private final Longs contents = new Longs();
    /**
     * Open addressing, at most three quarters full. A slot holds 0, or a row's place plus one. The bits that a place
     * does not need hold a part of the key, so that a probe seldom has to look at another row's.
     */
    private int[] slots = new int[128];

    int size() {
        return keys.size();
    }

    long content(int place) {
        return contents.get(place);
    }

    void setContent(int place, long content) {
        contents.set(place, content);
    }

    boolean hasAt(int place, long key) {
        return place < size() && keys.get(place) == key;
    }

    /** The place of a key. One that is new is added at the end, with this content. */
    int placeOf(long key, long content) {
        if (size() == slots.length / 4 * 3) {
            grow();
        }
        int slot = slotOf(key);
        if (slots[slot] == 0) {
            keys.add(key);
            contents.add(content);
            slots[slot] = tag(key) | size();
        }
        return placeIn(slots[slot]);
    }

    private int slotOf(long key) {
        int mask = slots.length - 1;
        int slot = (int) key & mask;
        while (slots[slot] != 0 && ((slots[slot] & ~mask) != tag(key) || keys.get(placeIn(slots[slot])) != key)) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private int tag(long key) {
        return (int) (key >>> 32) & ~(slots.length - 1);
    }

    private int placeIn(int entry) {
        return (entry & (slots.length - 1)) - 1;
    }

    private void grow() {
        slots = new int[2 * slots.length];
        for (int place = 0; place < size(); place++) {
            long key = keys.get(place);
            slots[slotOf(key)] = tag(key) | (place + 1);
        }
    }
}
