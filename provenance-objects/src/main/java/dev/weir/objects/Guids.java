package dev.weir.objects;

import java.nio.ByteBuffer;
import java.util.SplittableRandom;
import java.util.UUID;

/** The random ids that name objects, runs and packs, and their 16-byte form. */
public final class Guids {
    public static final int BYTES = 16;

    /** The system's generator takes microseconds an id, so it only seeds a stream for each half, on first use. */
    private static final class Streams {
        static final UUID SEED = UUID.randomUUID();
        static final SplittableRandom HIGH = new SplittableRandom(SEED.getMostSignificantBits());
        static final SplittableRandom LOW = new SplittableRandom(SEED.getLeastSignificantBits());
    }

    private Guids() {}

    /** A new id, in the form of a random UUID. It is unique, but no secret. */
    public static synchronized UUID next() {
        return new UUID(
                (Streams.HIGH.nextLong() & ~0xf000L) | 0x4000L, (Streams.LOW.nextLong() >>> 2) | Long.MIN_VALUE);
    }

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
