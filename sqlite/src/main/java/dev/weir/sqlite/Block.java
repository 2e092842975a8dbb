package dev.weir.sqlite;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32C;

/**
 * All the rows of one stretch of keys, under a checksum. SQLite checks the shape of its pages and not what they hold, so
 * a flipped bit could change a row, or hide it. A block states its own stretch, and so also proves what is absent.
 *
 * <pre>
 * block = crc32c(the rest) bound bound row*    from the first bound up to the second
 * bound = length:u32 key
 * row   = length:u32 key-length:u32 key value  in the order of their keys
 * </pre>
 */
final class Block {
    /** It then fits one of SQLite's pages. */
    private static final int USUAL_BYTES = 4000;

    private static final int ROW_HEADER = 2 * Integer.BYTES;

    final byte[] from;
    final byte[] to;
    private byte[] bytes;
    /** Where each row starts, and after those where the last one ends. */
    private int[] starts = new int[64];

    private int count;

    /** The row that was last inserted, and whether it came right after the one before. */
    private int newest = -1;

    private boolean ascending;

    private Block(byte[] stored) {
        bytes = stored;
        from = boundAt(Integer.BYTES);
        to = boundAt(2 * Integer.BYTES + from.length);
        starts[0] = 3 * Integer.BYTES + from.length + to.length;
        while (starts[count] < stored.length) {
            int end = starts[count] + intAt(starts[count]);
            reserveRow();
            starts[++count] = end;
        }
    }

    static Block of(byte[] from, byte[] to, ByteBuffer rows) {
        return new Block(ByteBuffer.allocate(3 * Integer.BYTES + from.length + to.length + rows.remaining())
                .putInt(0)
                .putInt(from.length)
                .put(from)
                .putInt(to.length)
                .put(to)
                .put(rows)
                .array());
    }

    /** Nothing if the bytes fail their checksum. */
    static Optional<Block> read(byte[] stored) {
        return stored.length > Integer.BYTES && ByteBuffer.wrap(stored).getInt() == checksumOf(stored)
                ? Optional.of(new Block(stored))
                : Optional.empty();
    }

    byte[] toBytes() {
        byte[] stored = Arrays.copyOf(bytes, starts[count]);
        return ByteBuffer.wrap(stored).putInt(checksumOf(stored)).array();
    }

    private static int checksumOf(byte[] stored) {
        CRC32C sum = new CRC32C();
        sum.update(stored, Integer.BYTES, stored.length - Integer.BYTES);
        return (int) sum.getValue();
    }

    int count() {
        return count;
    }

    /** As {@link Arrays#binarySearch}. */
    int search(byte[] key) {
        int low = 0;
        for (int high = count - 1; low <= high; ) {
            int middle = (low + high) >>> 1;
            int order = Arrays.compareUnsigned(bytes, keyStart(middle), keyEnd(middle), key, 0, key.length);
            if (order == 0) {
                return middle;
            } else if (order < 0) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return -low - 1;
    }

    /** How many rows sort before a key. */
    int countBefore(byte[] key) {
        int found = search(key);
        return found < 0 ? -found - 1 : found;
    }

    /** A copy of a row's key and value, but for the first few bytes. */
    byte[] row(int row, int skipped) {
        return Arrays.copyOfRange(bytes, keyStart(row) + skipped, starts[row + 1]);
    }

    ByteBuffer rows(int first, int end) {
        return ByteBuffer.wrap(bytes, starts[first], starts[end] - starts[first]);
    }

    void insert(int row, byte[] key, byte[] value) {
        ascending = newest >= 0 && row == newest + 1;
        newest = row;
        int length = ROW_HEADER + key.length + value.length;
        reserveRow();
        System.arraycopy(starts, row, starts, row + 1, ++count - row);
        shift(row + 1, length);
        ByteBuffer.wrap(bytes, starts[row], length)
                .putInt(length)
                .putInt(key.length)
                .put(key)
                .put(value);
    }

    void remove(int row) {
        shift(row + 1, starts[row] - starts[row + 1]);
        System.arraycopy(starts, row + 1, starts, row, count-- - row);
    }

    /** Moves the rows from one on. */
    private void shift(int first, int by) {
        if (starts[count] + by > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(starts[count] + by, USUAL_BYTES + USUAL_BYTES / 8));
        }
        System.arraycopy(bytes, starts[first], bytes, starts[first] + by, starts[count] - starts[first]);
        for (int row = first; row <= count; row++) {
            starts[row] += by;
        }
    }

    boolean isTooLarge() {
        return starts[count] > USUAL_BYTES && count > 1;
    }

    /** Two blocks to take this one's place. Rows that come in order leave full blocks behind them. */
    List<Block> split() {
        int middle = ascending ? Math.max(count / 2, newest) : count / 2;
        byte[] key = Arrays.copyOfRange(bytes, keyStart(middle), keyEnd(middle));
        return List.of(of(from, key, rows(0, middle)), of(key, to, rows(middle, count)));
    }

    private void reserveRow() {
        if (count + 2 > starts.length) {
            starts = Arrays.copyOf(starts, 2 * starts.length);
        }
    }

    private int keyStart(int row) {
        return starts[row] + ROW_HEADER;
    }

    private int keyEnd(int row) {
        return keyStart(row) + intAt(starts[row] + Integer.BYTES);
    }

    private byte[] boundAt(int at) {
        return Arrays.copyOfRange(bytes, at + Integer.BYTES, at + Integer.BYTES + intAt(at));
    }

    private int intAt(int at) {
        return bytes[at] << 24 | (bytes[at + 1] & 0xff) << 16 | (bytes[at + 2] & 0xff) << 8 | (bytes[at + 3] & 0xff);
    }
}
