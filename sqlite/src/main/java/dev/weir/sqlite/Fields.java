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

/** One row: the fields of its key and then those of its value, to be read once in the order of their {@link Tuple}s. */
public final class Fields {
    private final ByteBuffer bytes;

    Fields(byte[] row) {
        this.bytes = ByteBuffer.wrap(row);
    }

    public long number() {
        return bytes.getLong();
    }

    public boolean flag() {
        return bytes.get() != 0;
    }

    public UUID id() {
        return Guids.read(bytes);
    }

    public VersionId version() {
        return new VersionId(id(), bytes.getInt());
    }

    public Digest digest() {
        return Digest.read(bytes);
    }

    public Content content() {
        return Content.read(bytes);
    }

    public Name name() {
        return Name.trusted(text());
    }

    public String text() {
        byte[] row = bytes.array();
        int start = bytes.position();
        int end = start;
        while (row[end] != 0) {
            end++;
        }
        bytes.position(end + 1);
        return new String(row, start, end - start, UTF_8).replace("\1\1", "\0").replace("\1\2", "\1");
    }

    public boolean hasMore() {
        return bytes.hasRemaining();
    }

    public byte[] rest() {
        return Arrays.copyOfRange(bytes.array(), bytes.position(), bytes.limit());
    }
}
