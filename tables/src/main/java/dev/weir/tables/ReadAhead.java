package dev.weir.tables;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Earlier rows that have been read before their turn. When a table is both sorted anew and edited throughout, that is
 * nearly all of them, so those beyond a fixed amount of memory wait in a temporary file.
 */
final class ReadAhead implements AutoCloseable {
    private static final long MEMORY = 16 << 20;
    /** What a row and its entry in the map take besides its cells. */
    private static final int OVERHEAD = 128;

    private final Table table;
    private final int rows;
    private final Map<Integer, Row> held = new HashMap<>();
    private long used;
    private @Nullable Overflow overflow;

    ReadAhead(Table table, int rows) {
        this.table = table;
        this.rows = rows;
    }

    void put(Row row) {
        if (used < MEMORY) {
            held.put(row.index(), row);
            used += row.packedSize() + OVERHEAD;
            return;
        }
        try {
            if (overflow == null) {
                overflow = new Overflow(rows);
            }
            overflow.write(row);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Each row that was put can be taken once. */
    Row take(int index) {
        Row row = held.remove(index);
        if (row != null) {
            used -= row.packedSize() + OVERHEAD;
            return row;
        }
        try {
            return Row.unpack(
                    Objects.requireNonNull(overflow).read(index),
                    table.dialect().notation(),
                    index);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    public void close() {
        try {
            if (overflow != null) {
                overflow.file.close();
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private UncheckedIOException failure(IOException cause) {
        return new UncheckedIOException(
                "cannot keep the moved rows of " + table.source().name() + " in " + System.getProperty("java.io.tmpdir")
                        + ": " + cause.getMessage(),
                cause);
    }

    private static final class Overflow {
        private final long[] offsets;
        private final int[] sizes;
        private final FileChannel file;
        private final OutputStream out;
        private long end;

        Overflow(int rows) throws IOException {
            offsets = new long[rows];
            sizes = new int[rows];
            // On Unix this unlinks the file at once, so not even a kill leaves it behind.
            file = FileChannel.open(Files.createTempFile("weir-rows", null), READ, WRITE, DELETE_ON_CLOSE);
            out = new BufferedOutputStream(Channels.newOutputStream(file), 1 << 16);
        }

        void write(Row row) throws IOException {
            byte[] packed = row.pack();
            offsets[row.index()] = end;
            sizes[row.index()] = packed.length;
            out.write(packed);
            end += packed.length;
        }

        ByteBuffer read(int index) throws IOException {
            out.flush();
            ByteBuffer packed = ByteBuffer.allocate(sizes[index]);
            while (packed.hasRemaining()) {
                if (file.read(packed, offsets[index] + packed.position()) < 0) {
                    throw new EOFException("the temporary file is cut short");
                }
            }
            return packed.flip();
        }
    }
}
