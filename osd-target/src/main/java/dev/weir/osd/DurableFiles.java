package dev.weir.osd;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** Whole reads, whole writes, and the order of syncs that lets a new file survive a power cut. */
public final class DurableFiles {
    private static final int PART_BYTES = 1 << 19;

    private DurableFiles() {}

    /** Makes a file that is either absent or whole, whenever the power fails. */
    public static void create(Path file, ByteBuffer bytes) throws IOException {
        Path temporary = file.resolveSibling(file.getFileName() + ".tmp");
        try {
            try (FileChannel channel = FileChannel.open(
                    temporary,
                    StandardOpenOption.CREATE,
                    StandardOpenOption.TRUNCATE_EXISTING,
                    StandardOpenOption.WRITE)) {
                write(channel, bytes.duplicate(), 0);
                channel.force(false);
            }
            Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            Files.deleteIfExists(temporary);
            throw naming(file, e);
        }
        syncFolder(file.resolveSibling("."));
    }

    /** A write that fails, as on a full disk, does not say where. */
    public static IOException naming(Path file, IOException failure) {
        return failure.getClass() == IOException.class
                ? new IOException(file + ": " + failure.getMessage(), failure)
                : failure;
    }

    public static void syncFolder(Path folder) throws IOException {
        try (FileChannel channel = FileChannel.open(folder)) {
            channel.force(true);
        }
    }

    public static void write(FileChannel channel, ByteBuffer bytes, long offset) throws IOException {
        for (long at = offset; bytes.hasRemaining(); ) {
            int count = channel.write(nextPartOf(bytes), at);
            bytes.position(bytes.position() + count);
            at += count;
        }
    }

    /** A range of a file, which is shorter than {@code length} only if the file ends first. */
    public static ByteBuffer read(FileChannel channel, long offset, int length) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(length);
        for (int count = 0; count >= 0 && bytes.hasRemaining(); ) {
            count = channel.read(nextPartOf(bytes), offset + bytes.position());
            bytes.position(bytes.position() + Math.max(count, 0));
        }
        return bytes.flip();
    }

    /** A channel copies through native memory of the buffer's size, which each thread then keeps. */
    private static ByteBuffer nextPartOf(ByteBuffer bytes) {
        return bytes.slice(bytes.position(), Math.min(bytes.remaining(), PART_BYTES));
    }
}
