package dev.weir.sqlite;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.Guids;
import dev.weir.objects.Name;
import dev.weir.objects.VersionId;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.UUID;

/** A key or a value, written field by field. Keys sort by their fields in turn, provided that no number is negative. */
public final class Tuple {
    private ByteBuffer bytes = ByteBuffer.allocate(96);

    public Tuple add(long number) {
        room(Long.BYTES).putLong(number);
        return this;
    }

    public Tuple add(boolean flag) {
        room(1).put((byte) (flag ? 1 : 0));
        return this;
    }

    public Tuple add(UUID id) {
        Guids.write(id, room(Guids.BYTES));
        return this;
    }

    public Tuple add(VersionId id) {
        Guids.write(id.object(), room(Guids.BYTES + Integer.BYTES)).putInt(id.number());
        return this;
    }

    public Tuple add(Digest digest) {
        return end(digest.toBytes());
    }

    public Tuple add(Content content) {
        content.write(room(Content.BYTES));
        return this;
    }

    public Tuple add(Name name) {
        return add(name.toString());
    }

    public Tuple add(String text) {
        start(text).room(1).put((byte) 0);
        return this;
    }

    /** The start of a text, to look for all that go on from it. A 0 ends a text, so within one it is escaped. */
    public Tuple start(String text) {
        return end(text.replace("\1", "\1\2").replace("\0", "\1\1").getBytes(UTF_8));
    }

    /** A last field, which {@link Fields#rest} reads. */
    public Tuple end(byte[] rest) {
        room(rest.length).put(rest);
        return this;
    }

    private ByteBuffer room(int length) {
        if (bytes.remaining() < length) {
            bytes = ByteBuffer.allocate(2 * bytes.position() + length).put(bytes.flip());
        }
        return bytes;
    }

    byte[] toValue() {
        return Arrays.copyOf(bytes.array(), bytes.position());
    }

    byte[] toKey(byte table) {
        byte[] key = new byte[1 + bytes.position()];
        key[0] = table;
        System.arraycopy(bytes.array(), 0, key, 1, bytes.position());
        return key;
    }
}
