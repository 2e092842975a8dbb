package dev.weir.sqlite;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** A stretch of a table's rows, to be narrowed and then read. The table must not change while it is read. */
public final class Scan {
    private final Database database;
    private final Blocks blocks;
    private final byte table;
    private int skipped;
    private byte[] from;
    private byte[] to;
    private boolean backwards;

    Scan(Database database, Blocks blocks, byte[] prefix, int skipped) {
        this.database = database;
        this.blocks = blocks;
        this.table = prefix[0];
        this.skipped = skipped;
        this.from = prefix;
        this.to = after(prefix);
    }

    /** The first key that sorts after all those with a prefix. */
    private static byte[] after(byte[] prefix) {
        int length = prefix.length;
        while (prefix[length - 1] == (byte) 0xff) {
            length--;
        }
        byte[] next = Arrays.copyOf(prefix, length);
        next[length - 1]++;
        return next;
    }

    /** Leaves out the keys before one, which is given from its first field on. */
    public Scan from(Tuple first) {
        byte[] key = first.toKey(table);
        from = Arrays.compareUnsigned(key, from) > 0 ? key : from;
        return this;
    }

    /** Leaves out the keys after those that start with {@code last}. */
    public Scan through(Tuple last) {
        byte[] key = after(last.toKey(table));
        to = Arrays.compareUnsigned(key, to) < 0 ? key : to;
        return this;
    }

    /** Has each row read from further on. */
    public Scan skipping(int bytes) {
        skipped += bytes;
        return this;
    }

    public Scan backwards() {
        backwards = true;
        return this;
    }

    /** Rows are fetched as the stream asks for them, so it must not outlive {@code reading}. */
    public <T> T read(Function<Stream<Fields>, T> reading) {
        return database.read(() -> reading.apply(StreamSupport.stream(new Cursor(), false)));
    }

    public void forEach(Consumer<Fields> reader) {
        database.read(() -> {
            new Cursor().forEachRemaining(reader);
            return true;
        });
    }

    public <T> List<T> list(Function<Fields, T> reader) {
        List<T> values = new ArrayList<>();
        forEach(row -> values.add(reader.apply(row)));
        return values;
    }

    public <T> Optional<T> first(Function<Fields, T> reader) {
        return read(Stream::findFirst).map(reader);
    }

    private final class Cursor extends Spliterators.AbstractSpliterator<Fields> {
        private @Nullable Block block;
        /** The rows of the block that are still to come. */
        private int low;

        private int high;

        Cursor() {
            super(Long.MAX_VALUE, ORDERED);
        }

        @Override
        public boolean tryAdvance(Consumer<? super Fields> action) {
            while (block == null || low >= high) {
                byte[] lowest = block == null || backwards ? from : block.to;
                byte[] end = block == null || !backwards ? to : block.from;
                if (Arrays.compareUnsigned(lowest, end) >= 0) {
                    return false;
                }
                block = backwards ? blocks.before(end) : blocks.holding(lowest);
                low = block.countBefore(from);
                high = block.countBefore(to);
            }
            action.accept(new Fields(block.row(backwards ? --high : low++, skipped)));
            return true;
        }
    }
}
