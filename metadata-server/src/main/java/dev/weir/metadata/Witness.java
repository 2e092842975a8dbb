package dev.weir.metadata;

import dev.weir.osd.DurableFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * A note beside the journal of the furthest commit that it has had. A journal that was cut at a frame, or replaced by an
 * older one, is sound in itself, and garbage collection would then delete all that came later.
 */
record Witness(Path file) {
    private static final int BYTES = 2 * Long.BYTES;

    /** 0 if there is no whole note. It is never synced, and is written only after the journal has been. */
    long read() {
        try (FileChannel note = FileChannel.open(file)) {
            return read(note);
        } catch (IOException absent) {
            return 0;
        }
    }

    private static long read(FileChannel note) throws IOException {
        ByteBuffer bytes = DurableFiles.read(note, 0, BYTES);
        return bytes.limit() == BYTES && bytes.getLong(0) == ~bytes.getLong(Long.BYTES) ? bytes.getLong(0) : 0;
    }

    void raiseTo(long position) {
        try (FileChannel note =
                FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            if (read(note) < position) {
                DurableFiles.write(
                        note,
                        ByteBuffer.allocate(BYTES)
                                .putLong(position)
                                .putLong(~position)
                                .flip(),
                        0);
            }
        } catch (IOException _) {
            // The commit is durable, and a note that lags only notices less.
        }
    }
}
