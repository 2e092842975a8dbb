package dev.weir.metadata;

import dev.weir.objects.Change;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import dev.weir.sqlite.Database;
import dev.weir.sqlite.Fields;
import dev.weir.sqlite.Table;
import dev.weir.sqlite.Tuple;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;

/** The commits at which objects lost their names. */
public final class RenameIndex {
    /** Object and a count: rename. */
    private final Table byObject;
    /** Name: the last rename from it. */
    private final Table byOldName;
    /** Object: the last name that it was given. */
    private final Table newNames;

    RenameIndex(Database database) {
        byObject = database.table('m');
        byOldName = database.table('o');
        newNames = database.table('N');
    }

    void apply(Change change, long commit) {
        if (change instanceof Change.Removed removed) {
            add(removed.entry(), new Tuple().add(commit).add(removed.entry().name()));
        } else if (change instanceof Change.Moved moved) {
            add(moved.from(), new Tuple().add(commit).add(moved.from().name()).add(moved.to()));
            newNames.put(new Tuple().add(moved.from().id().object()), new Tuple().add(moved.to()));
        }
    }

    private void add(Entry entry, Tuple rename) {
        byObject.append(new Tuple().add(entry.id().object()), rename);
        byOldName.put(new Tuple().add(entry.name()), rename);
    }

    /** An object's renames and removals, oldest first. */
    public List<Rename> of(UUID object) {
        return byObject.appended(new Tuple().add(object)).list(RenameIndex::rename);
    }

    public Optional<Rename> lastFrom(Name name) {
        return byOldName.get(new Tuple().add(name)).map(RenameIndex::rename);
    }

    /** The last name that each object which has been renamed was given. */
    public Map<UUID, Name> newNames() {
        return newNames.all().read(rows -> rows.collect(Collectors.toMap(Fields::id, Fields::name)));
    }

    private static Rename rename(Fields row) {
        return new Rename(row.number(), row.name(), row.hasMore() ? row.name() : null);
    }
}
