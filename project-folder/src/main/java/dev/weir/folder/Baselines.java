package dev.weir.folder;

import dev.weir.content.FileStamp;
import dev.weir.objects.Name;
import dev.weir.sqlite.Database;
import dev.weir.sqlite.Fields;
import dev.weir.sqlite.Table;
import dev.weir.sqlite.Tuple;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;

/** A project folder's memory of its files. Its write lock is also the lock on the folder. */
final class Baselines implements AutoCloseable {

    private static final int LAYOUT = 1;

    private final Database database;
    private final Table files;

    Baselines(Path file) {
        database = Database.open(file, LAYOUT);
        files = database.table('f');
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
        files.get(new Tuple().add(name)).ifPresent(row -> into.put(name, baseline(row)));
        files.startingWith(name.isRoot() ? "" : name + "/").forEach(row -> into.put(row.name(), baseline(row)));
    }

    private static Baseline baseline(Fields row) {
        return new Baseline(
                row.content(),
                row.hasMore()
                        ? new FileStamp((int) row.number(), row.number(), row.number(), row.number(), row.number())
                        : null);
    }

    void set(Name name, Baseline baseline) {
        Tuple row = new Tuple().add(baseline.content());
        FileStamp stamp = baseline.stamp();
        if (stamp != null) {
            row.add(stamp.unixMode())
                    .add(stamp.size())
                    .add(stamp.inode())
                    .add(stamp.modified())
                    .add(stamp.changed());
        }
        files.put(new Tuple().add(name), row);
    }

    void forget(Name name) {
        files.remove(new Tuple().add(name));
    }

    @Override
    public void close() {
        database.close();
    }
}
