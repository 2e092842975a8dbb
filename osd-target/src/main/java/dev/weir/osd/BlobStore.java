package dev.weir.osd;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.objects.WeirException;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * Somewhere that keeps immutable blobs. A key is a relative path. Threads and processes may share one.
 *
 * <p>A store that cannot be reached says so with {@link WeirException.Problem#UNAVAILABLE}, and never by reporting a
 * blob as missing.
 */
public interface BlobStore {
    /**
     * Something directly in a folder.
     *
     * @param name its key within that folder, with a final {@code /} if it is a folder itself
     */
    record Blob(String name, long size, Instant written) {}

    /** Stores what remains in a buffer. On return the blob is durable, and until then no reader sees any of it. */
    void put(String key, ByteBuffer bytes);

    /**
     * A range of a blob, in a buffer that is backed by an array.
     *
     * @throws WeirException if the blob is missing, or ends before the range does
     */
    ByteBuffer get(String key, long offset, int length);

    /** The last bytes of a blob, or all of a shorter one; nothing if there is no such blob. */
    Optional<ByteBuffer> tail(String key, int length);

    /** What a folder holds under names that sort after {@code after}, in that order. The top folder is "". */
    List<Blob> list(String folder, String after);

    /** Removes a blob, if it is there. */
    void delete(String key);

    /** Where a key lies, for a message. */
    String placeOf(String key);

    default Optional<ByteBuffer> read(String key) {
        return tail(key, Integer.MAX_VALUE);
    }

    default Optional<String> text(String key) {
        return read(key).map(bytes -> UTF_8.decode(bytes).toString());
    }

    /** One folder, as a store of its own. */
    default BlobStore under(String folder) {
        return new Subfolder(this, folder + "/");
    }

    default WeirException missing(String key) {
        return WeirException.damaged(placeOf(key) + " is missing. Restore it from a backup");
    }

    default WeirException cutShort(String key) {
        return WeirException.damaged(placeOf(key) + " was cut short. Restore it from a backup");
    }
}
