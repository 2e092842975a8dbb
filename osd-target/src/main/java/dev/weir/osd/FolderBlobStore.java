package dev.weir.osd;

import dev.weir.content.FileStamp;
import dev.weir.content.FileTree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Blobs as the files beneath one folder. That folder is never made here, so an empty mount point takes no data. */
public final class FolderBlobStore implements BlobStore {
    private final Path root;

    public FolderBlobStore(Path root) {
        this.root = root;
    }

    @Override
    public void put(String key, ByteBuffer bytes) {
        try {
            makeFolderOf(key);
            DurableFiles.create(root.resolve(key), bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void makeFolderOf(String key) throws IOException {
        String folder = key.substring(0, Math.max(0, key.lastIndexOf('/')));
        if (!folder.isEmpty() && !Files.isDirectory(root.resolve(folder))) {
            makeFolderOf(folder);
            try {
                Files.createDirectory(root.resolve(folder));
            } catch (FileAlreadyExistsException madeMeanwhile) {
                // Its maker may not have synced it yet.
            }
            DurableFiles.syncFolder(root.resolve(folder).resolveSibling("."));
        }
    }

    @Override
    public ByteBuffer get(String key, long offset, int length) {
        try (FileChannel channel = FileChannel.open(root.resolve(key))) {
            ByteBuffer bytes = DurableFiles.read(channel, offset, length);
            if (bytes.remaining() < length) {
                throw cutShort(key);
            }
            return bytes;
        } catch (NoSuchFileException _) {
            throw missing(key);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Optional<ByteBuffer> tail(String key, int length) {
        try (FileChannel channel = FileChannel.open(root.resolve(key))) {
            long size = channel.size();
            int count = (int) Math.min(length, size);
            return Optional.of(DurableFiles.read(channel, size - count, count));
        } catch (NoSuchFileException _) {
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public List<Blob> list(String folder, String after) {
        List<Blob> blobs = new ArrayList<>();
        if (Files.isDirectory(root.resolve(folder))) {
            for (Path child : FileTree.children(root.resolve(folder))) {
                String name = String.valueOf(child.getFileName());
                if (name.compareTo(after) > 0) {
                    FileStamp.of(child)
                            .ifPresent(stamp -> blobs.add(new Blob(
                                    stamp.isFolder() ? name + "/" : name,
                                    stamp.size(),
                                    Instant.EPOCH.plusNanos(stamp.modified()))));
                }
            }
        }
        blobs.sort(Comparator.comparing(Blob::name));
        return blobs;
    }

    @Override
    public void delete(String key) {
        try {
            if (Files.deleteIfExists(root.resolve(key))) {
                DurableFiles.syncFolder(root.resolve(key).resolveSibling("."));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String placeOf(String key) {
        return root.resolve(key).toString();
    }
}
