package dev.weir.folder;

import dev.weir.content.FileStamp;
import dev.weir.objects.Content;
import dev.weir.objects.Name;
import dev.weir.sqlite.Database;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Map;
import java.util.function.Supplier;

/** A project folder's memory of its files. Its write lock is also the lock on the folder. */
final class Baselines implements AutoCloseable {
    private static final String SCHEMA = """
            CREATE TABLE files (name TEXT PRIMARY KEY, baseline BLOB NOT NULL) WITHOUT ROWID;
            """;

    private final Database database;

    Baselines(Path file) {
        database = Database.open(file, SCHEMA);
    }

    /** Runs {@code work} while no other process stores from or writes to the folder. Steps never run in here. */
    <T> T exclusively(Supplier<T> work) {
        return database.transaction(work);
    }

    /** Keeps what has been noted so far, whatever becomes of the rest of the work. */
    void keep() {
        database.commitSoFar();
    }

    /** Adds the baselines at or beneath a name to a map. */
    void read(Name name, Map<Name, Baseline> into) {
        String prefix = name.isRoot() ? "" : name + "/";
        for (Map.Entry<Name, Baseline> file : database.list(
                "SELECT name, baseline FROM files WHERE name = ?1 UNION ALL"
                        + " SELECT name, baseline FROM files WHERE name >= ?2 AND name < ?2 || char(1114111)",
                Baselines::row,
                name.toString(),
                prefix)) {
            into.put(file.getKey(), file.getValue());
        }
    }

    private static Map.Entry<Name, Baseline> row(ResultSet row) throws SQLException {
        ByteBuffer bytes = ByteBuffer.wrap(row.getBytes(2));
        return Map.entry(
                Name.trusted(row.getString(1)),
                new Baseline(Content.read(bytes), bytes.hasRemaining() ? FileStamp.read(bytes) : null));
    }

    void set(Name name, Baseline baseline) {
        FileStamp stamp = baseline.stamp();
        ByteBuffer bytes =
                baseline.content().write(ByteBuffer.allocate(Content.BYTES + (stamp == null ? 0 : FileStamp.BYTES)));
        if (stamp != null) {
            stamp.write(bytes);
        }
        database.update("INSERT OR REPLACE INTO files VALUES (?, ?)", name.toString(), bytes.array());
    }

    void forget(Name name) {
        database.update("DELETE FROM files WHERE name = ?", name.toString());
    }

    @Override
    public void close() {
        database.close();
    }
}
