package dev.weir.sqlite;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Values by key, in the order of the keys. Changes belong in a {@link Database#transaction}. */
public final class Table {
    private final Database database;
    private final Blocks blocks;
    private final byte letter;

    Table(Database database, Blocks blocks, byte letter) {
        this.database = database;
        this.blocks = blocks;
        this.letter = letter;
    }

    /** The fields of a key's value. */
    public Optional<Fields> get(Tuple key) {
        byte[] wanted = key.toKey(letter);
        return database.read(() -> {
            Block block = blocks.holding(wanted);
            int row = block.search(wanted);
            return row < 0 ? Optional.empty() : Optional.of(new Fields(block.row(row, wanted.length)));
        });
    }

    /** Gives the value that it replaces. */
    public Optional<Fields> put(Tuple key, Tuple value) {
        byte[] former = set(key, value.toValue());
        return former == null ? Optional.empty() : Optional.of(new Fields(former));
    }

    /** For a key that says all there is to say. */
    public void add(Tuple key) {
        set(key, new byte[0]);
    }

    /** Puts a value after the others under a prefix. Its key ends in a number, which counts from 1. */
    public void append(Tuple prefix, Tuple value) {
        long last = under(prefix).backwards().first(Fields::number).orElse(0L);
        put(new Tuple().end(prefix.toValue()).add(last + 1), value);
    }

    public void remove(Tuple key) {
        set(key, null);
    }

    private byte @Nullable [] set(Tuple key, byte @Nullable [] value) {
        if (!database.isWriting()) {
            throw new IllegalStateException("a change needs a transaction");
        }
        return blocks.set(key.toKey(letter), value);
    }

    public Scan all() {
        return under(new Tuple());
    }

    /** The rows whose keys start with some fields, each read from its next field on. */
    public Scan under(Tuple prefix) {
        byte[] start = prefix.toKey(letter);
        return new Scan(database, blocks, start, start.length);
    }

    /** The rows whose keys are texts with a given start, each read from that text on. */
    public Scan startingWith(String text) {
        return new Scan(database, blocks, new Tuple().start(text).toKey(letter), 1);
    }

    /** The values that have been appended under a prefix, in that order. */
    public Scan appended(Tuple prefix) {
        return under(prefix).skipping(Long.BYTES);
    }
}
