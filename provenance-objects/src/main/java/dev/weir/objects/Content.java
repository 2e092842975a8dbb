package dev.weir.objects;

import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a version holds.
 *
 * @param digest the SHA-256 of all its bytes; for a symbolic link, of its target
 */
public record Content(Digest digest, long size, Mode mode) {
    public static final Content EMPTY_FOLDER = of(new byte[0], Mode.EMPTY_FOLDER);

    /** The length of {@link #write}'s form. */
    public static final int BYTES = Digest.BYTES + Long.BYTES + 1;

    /** How content appears in a folder. The order is part of the store format. */
    public enum Mode {
        FILE,
        EXECUTABLE,
        LINK,
        EMPTY_FOLDER
    }

    private static final List<Mode> MODES = List.of(Mode.values());

    public static Content of(byte[] bytes, Mode mode) {
        return new Content(Digest.of(bytes), bytes.length, mode);
    }

    public static Content read(ByteBuffer buffer) {
        return new Content(Digest.read(buffer), buffer.getLong(), MODES.get(buffer.get()));
    }

    /** Empty content is never stored: its size and its digest say all there is to read. */
    public boolean isEmpty() {
        return size == 0 && digest.equals(EMPTY_FOLDER.digest);
    }

    /** Puts this in the fixed-width form that indexes keep. */
    public ByteBuffer write(ByteBuffer buffer) {
        return buffer.put(digest.toBytes()).putLong(size).put((byte) MODES.indexOf(mode));
    }

    // A record's own equals and hashCode are linked on first use, which costs a short command 20 ms.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Content content && mode == content.mode && digest.equals(content.digest);
    }

    @Override
    public int hashCode() {
        return digest.hashCode();
    }
}
