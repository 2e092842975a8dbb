package dev.weir.metadata;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/**
 * A note beside the journal of the furthest commit that it has had. A journal that was cut at a frame, or replaced by an
 * older one, is sound in itself, and garbage collection would then delete all that came later.
 */
record Witness(Path file) {
    /** 0 if there is no whole note. It is never synced, and is written only after the journal has been. */
    long read() {
        try (RandomAccessFile note = new RandomAccessFile(file.toFile(), "r")) {
            return read(note);
        } catch (IOException absent) {
            return 0;
        }
    }

    private static long read(RandomAccessFile note) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(2 * Long.BYTES);
        return note.read(bytes.array()) == bytes.limit() && bytes.getLong(0) == ~bytes.getLong(Long.BYTES)
                ? bytes.getLong(0)
                : 0;
    }

    void raiseTo(long position) {
        try (RandomAccessFile note = new RandomAccessFile(file.toFile(), "rw")) {
            if (read(note) < position) {
                note.seek(0);
                note.write(ByteBuffer.allocate(2 * Long.BYTES)
                        .putLong(position)
                        .putLong(~position)
                        .array());
            }
        } catch (IOException e) {
            // The commit is durable, and a note that lags only notices less.
        }
    }
}
