package dev.weir.sqlite;

import java.nio.ByteBuffer;
import java.sql.SQLException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;

/**
 * A check on a stored value and on the key that it was stored under. SQLite checks the shape of its pages and not what
 * they hold, so without this a flipped bit could pass one version off as another.
 */
public final class Seal {
    private Seal() {}

    /** Any change of one bit, here or in {@code key}, changes the four bytes that this adds. */
    public static byte[] close(byte[] value, int key) {
        return ByteBuffer.allocate(value.length + Integer.BYTES)
                .put(value)
                .putInt(Arrays.hashCode(value) + key)
                .array();
    }

    public static byte[] close(long number, int key) {
        return close(ByteBuffer.allocate(Long.BYTES).putLong(number).array(), key);
    }

    public static long openNumber(byte @Nullable [] sealed, int key) throws SQLException {
        return ByteBuffer.wrap(open(sealed, key)).getLong();
    }

    public static byte[] open(byte @Nullable [] sealed, int key) throws SQLException {
        if (sealed != null && sealed.length >= Integer.BYTES) {
            byte[] value = Arrays.copyOf(sealed, sealed.length - Integer.BYTES);
            if (ByteBuffer.wrap(sealed).getInt(value.length) == Arrays.hashCode(value) + key) {
                return value;
            }
        }
        throw new SQLException("a row fails its checksum", null, SQLiteErrorCode.SQLITE_CORRUPT.code);
    }
}
