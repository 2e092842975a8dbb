package dev.weir.osd;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;

/** The blobs whose keys start with a prefix. */
record Subfolder(BlobStore whole, String prefix) implements BlobStore {
    @Override
    public void put(String key, ByteBuffer bytes) {
        whole.put(prefix + key, bytes);
    }

    @Override
    public ByteBuffer get(String key, long offset, int length) {
        return whole.get(prefix + key, offset, length);
    }

    @Override
    public Optional<ByteBuffer> tail(String key, int length) {
        return whole.tail(prefix + key, length);
    }

    @Override
    public List<Blob> list(String folder, String after) {
        return whole.list(folder.isEmpty() ? prefix.substring(0, prefix.length() - 1) : prefix + folder, after);
    }

    @Override
    public void delete(String key) {
        whole.delete(prefix + key);
    }

    @Override
    public String placeOf(String key) {
        return whole.placeOf(prefix + key);
    }
}
