package dev.weir.osd;

import dev.weir.objects.WeirException;
import java.nio.ByteBuffer;

/** Somewhere that keeps immutable blobs under keys that are never used twice. Threads and processes may share one. */
public interface BlobStore {
    /** Stores what remains in a buffer. On return the blob is durable, and until then no reader sees any of it. */
    void put(String key, ByteBuffer bytes);

    /**
     * A range of a blob, in a buffer that is backed by an array.
     *
     * @throws WeirException if the blob is missing, or ends before the range does
     */
    ByteBuffer get(String key, long offset, int length);

    /**
     * A blob's length.
     *
     * @throws WeirException if the blob is missing
     */
    long size(String key);
}
