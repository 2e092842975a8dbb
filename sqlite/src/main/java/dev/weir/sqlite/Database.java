package dev.weir.sqlite;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * One index file. Threads and processes may share it; a reading or a transaction shuts out the other threads that have
 * this object. Any call may throw {@link DatabaseException}, and none gives an answer that damage has changed.
 */
public final class Database implements AutoCloseable {
    private static final String DATA_VERSION = "PRAGMA data_version";

    private final Connection connection;
    private final Blocks blocks;
    private final BitSet tables = new BitSet();
    private boolean pinned;
    private boolean writing;

    private Database(Path file) {
        connection = new Connection(file);
        blocks = new Blocks(connection);
    }

    /** Opens a file. One that is new, or whose tables have another {@code layout}, starts empty. */
    public static Database open(Path file, int layout) {
        Database database = new Database(file);
        try {
            database.adopt(layout);
        } catch (RuntimeException e) {
            database.close();
            throw e;
        }
        return database;
    }

    private void adopt(int layout) {
        connection.writeAhead();
        connection.requireWritable();

        if (!has(layout)) {
            transaction(() -> {
                if (!has(layout)) {
                    blocks.create();
                    connection.update("PRAGMA user_version = " + layout);
                }
            });
        }
    }

    private boolean has(int layout) {
        return connection.number("PRAGMA user_version") == layout;
    }

    /** The table that goes by a letter in this file. */
    public synchronized Table table(char letter) {
        if (tables.get(letter)) {
            throw new IllegalArgumentException("two tables go by the letter " + letter);
        }
        tables.set(letter);
        return new Table(this, blocks, (byte) letter);
    }

    /** All that {@code reading} reads is as of one moment. It is also far quicker than many readings. */
    public synchronized <T> T read(Supplier<T> reading) {
        if (pinned) {
            return reading.get();
        }
        return connection
                .find(DATA_VERSION, version -> pinnedAt(version.getLong(1), reading))
                .orElseThrow();
    }

    private <T> T pinnedAt(long version, Supplier<T> work) {
        blocks.resumeAt(version);
        pinned = true;
        try {
            T result = work.get();
            blocks.rest();
            return result;
        } finally {
            pinned = false;
        }
    }

    /** Runs {@code work} as the file's only writer. If it throws, none of its changes happen. */
    public void transaction(Runnable work) {
        transaction(() -> {
            work.run();
            return true;
        });
    }

    public synchronized <T> T transaction(Supplier<T> work) {
        connection.update("BEGIN IMMEDIATE");
        writing = true;
        try {
            T result = pinnedAt(connection.number(DATA_VERSION), work);
            commit();
            return result;
        } catch (RuntimeException | Error e) {
            blocks.forget();
            try {
                connection.update("ROLLBACK");
            } catch (DatabaseException alreadyRolledBack) {
                e.addSuppressed(alreadyRolledBack);
            }
            throw e;
        } finally {
            writing = false;
        }
    }

    /** Whether this thread is in a transaction. */
    boolean isWriting() {
        return Thread.holdsLock(this) && writing;
    }

    /** Within a transaction, commits it and starts the next. Another writer may get in between. */
    public synchronized void commitSoFar() {
        commit();
        connection.update("BEGIN IMMEDIATE");
        blocks.resumeAt(connection.number(DATA_VERSION));
    }

    private void commit() {
        blocks.flush();
        connection.update("COMMIT");
    }

    /** Reads the file as of one moment, on a connection of its own, so that nobody waits. */
    public <T> T inspect(Function<Database, T> reading) {
        try (Database own = new Database(connection.file())) {
            return own.read(() -> reading.apply(own));
        }
    }

    /** SQLite's verdict on the file's structure, and a checksum of every row. */
    public String checksum() {
        return read(() -> connection
                        .find("PRAGMA integrity_check(1)", row -> row.getString(1))
                        .orElseThrow()
                + " " + blocks.checksum());
    }

    /** Writes a consistent copy of a file that others may be writing to. */
    public static void copy(Path file, Path copy) {
        try (Connection own = new Connection(file)) {
            own.update("VACUUM INTO ?", copy.toString());
        }
    }

    /** Takes on all that another file holds, in one step for everyone who has this one open. */
    public synchronized void replaceWith(Path other) {
        blocks.forget();
        connection.restoreFrom(other);
    }

    @Override
    public synchronized void close() {
        connection.close();
    }
}
