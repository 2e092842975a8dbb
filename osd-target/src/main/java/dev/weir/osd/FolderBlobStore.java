package dev.weir.osd;

import dev.weir.objects.WeirException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Blobs as the files of one folder. */
public final class FolderBlobStore implements BlobStore {
    private final Path folder;

    /** Uses a folder that exists. */
    public FolderBlobStore(Path folder) {
        this.folder = folder;
    }

    @Override
    public void put(String key, ByteBuffer bytes) {
        try {
            DurableFiles.create(folder.resolve(key), bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public ByteBuffer get(String key, long offset, int length) {
        try (FileChannel channel = FileChannel.open(folder.resolve(key))) {
            ByteBuffer bytes = DurableFiles.read(channel, offset, length);
            if (bytes.remaining() < length) {
                throw WeirException.damaged(folder.resolve(key) + " was cut short. Restore it from a backup");
            }
            return bytes;
        } catch (IOException e) {
            throw failure(key, e);
        }
    }

    @Override
    public long size(String key) {
        try {
            return Files.size(folder.resolve(key));
        } catch (IOException e) {
            throw failure(key, e);
        }
    }

    private RuntimeException failure(String key, IOException cause) {
        return cause instanceof NoSuchFileException
                ? WeirException.damaged(folder.resolve(key) + " is missing. Restore it from a backup", cause)
                : new UncheckedIOException(cause);
    }
}
