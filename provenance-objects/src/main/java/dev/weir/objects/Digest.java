package dev.weir.objects;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** A SHA-256 hash. It prints as {@code sha256sum} prints it. */
public final class Digest {
    public static final int BYTES = 32;

    private static final MessageDigest PROTOTYPE = prototype();

    private final byte[] bytes;

    private Digest(byte[] bytes) {
        this.bytes = bytes;
    }

    public static Digest of(byte[] data) {
        return of(data, 0, data.length);
    }

    public static Digest of(byte[] data, int offset, int length) {
        MessageDigest hasher = hasher();
        hasher.update(data, offset, length);
        return finish(hasher);
    }

    /** The hash of what remains in a buffer, whose position is left alone. */
    public static Digest of(ByteBuffer data) {
        MessageDigest hasher = hasher();
        hasher.update(data.duplicate());
        return finish(hasher);
    }

    /** A fresh SHA-256 computation, to end with {@link #finish}. */
    public static MessageDigest hasher() {
        try {
            return (MessageDigest) PROTOTYPE.clone();
        } catch (CloneNotSupportedException e) {
            throw new IllegalStateException(e);
        }
    }

    public static Digest finish(MessageDigest hasher) {
        return new Digest(hasher.digest());
    }

    /** Takes the next 32 bytes of a buffer as a hash that was computed before. */
    public static Digest read(ByteBuffer buffer) {
        byte[] bytes = new byte[BYTES];
        buffer.get(bytes);
        return new Digest(bytes);
    }

    private static MessageDigest prototype() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    public byte[] toBytes() {
        return bytes.clone();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Digest digest && Arrays.equals(bytes, digest.bytes);
    }

    @Override
    public int hashCode() {
        return (bytes[0] << 24) | ((bytes[1] & 0xff) << 16) | ((bytes[2] & 0xff) << 8) | (bytes[3] & 0xff);
    }

    @Override
    public String toString() {
        return HexFormat.of().formatHex(bytes);
    }

    /** Which of some shards this falls into. */
    public int shard(int count) {
        return Byte.toUnsignedInt(bytes[0]) % count;
    }
}
