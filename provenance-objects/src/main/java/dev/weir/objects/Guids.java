package dev.weir.objects;

import java.nio.ByteBuffer;
import java.util.UUID;

/** The 16-byte form of the random ids that name objects, runs and packs. */
public final class Guids {
    public static final int BYTES = 16;

    private Guids() {}

    public static byte[] toBytes(UUID id) {
        return write(id, ByteBuffer.allocate(BYTES)).array();
    }

    public static UUID fromBytes(byte[] bytes) {
        return read(ByteBuffer.wrap(bytes));
    }

    public static ByteBuffer write(UUID id, ByteBuffer buffer) {
        return buffer.putLong(id.getMostSignificantBits()).putLong(id.getLeastSignificantBits());
    }

    public static UUID read(ByteBuffer buffer) {
        return new UUID(buffer.getLong(), buffer.getLong());
    }
}
