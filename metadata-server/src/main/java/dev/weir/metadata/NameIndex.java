package dev.weir.metadata;

import dev.weir.objects.Change;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.Guids;
import dev.weir.objects.Hold;
import dev.weir.objects.Kind;
import dev.weir.objects.Name;
import dev.weir.objects.Version;
import dev.weir.objects.VersionId;
import dev.weir.sqlite.Database;
import dev.weir.sqlite.Seal;
import dev.weir.versioning.Namespace;
import java.nio.ByteBuffer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What each name stands for, now and at every earlier commit. The present has a table of its own, so reading it costs
 * the same however long the history is.
 */
final class NameIndex {
    static final String SCHEMA = """
            CREATE TABLE heads (name TEXT PRIMARY KEY, since INTEGER NOT NULL, live INTEGER NOT NULL,
                entry BLOB NOT NULL) WITHOUT ROWID;
            CREATE INDEX workflow_files ON heads (name) WHERE name GLOB '*weir.yaml';
            CREATE TABLE past (name TEXT, since INTEGER, until INTEGER NOT NULL, entry BLOB NOT NULL,
                PRIMARY KEY (name, since)) WITHOUT ROWID;
            CREATE INDEX past_by_end ON past (until);
            CREATE TABLE renames (object BLOB NOT NULL, position INTEGER NOT NULL, old TEXT NOT NULL, new TEXT);
            CREATE INDEX renames_by_object ON renames (object);
            CREATE TABLE folders (name TEXT PRIMARY KEY) WITHOUT ROWID;
            """;

    /** The commits during which a name stood for an entry; {@code until} is the first at which it did not. */
    record Span(Entry entry, long since, long until) {}

    private static final int ENTRY_BYTES = Guids.BYTES + Integer.BYTES + 1 + Content.BYTES;
    private static final List<Kind> KINDS = List.of(Kind.values());
    /** Sorts after every name. */
    private static final String LAST = Character.toString(Character.MAX_CODE_POINT);

    /** A row of {@code heads} in the columns of {@code past}. The span of a name that was removed is empty. */
    private static final String HEAD = "name, entry, since, iif(live, " + Long.MAX_VALUE + ", since)";

    private final Database database;

    NameIndex(Database database) {
        this.database = database;
    }

    void apply(Change change, long commit) {
        if (change instanceof Version version && version.hold() == null) {
            if (version.id().number() > 1) {
                end(version.entry().name(), commit);
            }
            bind(version.entry(), commit, true);
        } else if (change instanceof Change.Settled settled && settled.outcome() == Hold.Outcome.APPROVED) {
            end(settled.entry().name(), commit);
            bind(settled.entry(), commit, true);
        } else if (change instanceof Change.Removed removed) {
            end(removed.entry().name(), commit);
            bind(removed.entry(), commit, false);
            addRename(removed.entry(), commit, null);
        } else if (change instanceof Change.Moved moved) {
            end(moved.from().name(), commit);
            database.update(
                    "DELETE FROM heads WHERE name = ?", moved.from().name().toString());
            bind(moved.from().named(moved.to()), commit, true);
            addRename(moved.from(), commit, moved.to().toString());
        } else if (change instanceof Change.Tracked tracked) {
            database.update(
                    tracked.tracked()
                            ? "INSERT OR IGNORE INTO folders VALUES (?)"
                            : "DELETE FROM folders WHERE name = ?",
                    tracked.folder().toString());
        }
    }

    private void end(Name name, long commit) {
        database.find(
                        "SELECT " + HEAD + " FROM heads WHERE name = ? AND live AND since < ?",
                        NameIndex::span,
                        name.toString(),
                        commit)
                .ifPresent(head -> database.update(
                        "INSERT INTO past VALUES (?, ?, ?, ?)",
                        name.toString(),
                        head.since,
                        commit,
                        sealed(head.entry, head.since, commit)));
    }

    private void bind(Entry entry, long commit, boolean live) {
        database.update(
                "INSERT OR REPLACE INTO heads VALUES (?, ?, ?, ?)",
                entry.name().toString(),
                commit,
                live,
                sealed(entry, commit, live ? Long.MAX_VALUE : commit));
    }

    /** The span is under the seal too, or a flipped bit could pass an old version off as the one of another time. */
    private static int keyOf(Name name, long since, long until) {
        return name.hashCode() + 31 * Long.hashCode(since) + Long.hashCode(until);
    }

    private static byte[] sealed(Entry entry, long since, long until) {
        ByteBuffer bytes = Guids.write(entry.id().object(), ByteBuffer.allocate(ENTRY_BYTES))
                .putInt(entry.version())
                .put((byte) KINDS.indexOf(entry.kind()));
        return Seal.close(entry.content().write(bytes).array(), keyOf(entry.name(), since, until));
    }

    private void addRename(Entry entry, long commit, @Nullable String to) {
        database.update(
                "INSERT INTO renames VALUES (?, ?, ?, ?)",
                Guids.toBytes(entry.id().object()),
                commit,
                entry.name().toString(),
                to);
    }

    Optional<Namespace.Binding> binding(Name name) {
        return database.find(
                "SELECT " + HEAD + ", live FROM heads WHERE name = ?",
                row -> new Namespace.Binding(entry(row), row.getBoolean(5)),
                name.toString());
    }

    Optional<Span> span(Name name, long at) {
        return database.find("""
                SELECT name, entry, since, ?3 FROM heads WHERE name = ?1 AND live AND since <= ?2
                UNION ALL SELECT * FROM (SELECT name, entry, since, until FROM past
                    WHERE name = ?1 AND since <= ?2 ORDER BY since DESC LIMIT 1) WHERE until > ?2""", NameIndex::span, name.toString(), at, Long.MAX_VALUE);
    }

    /** A row with a damaged name or span is passed over by a search, which ends next to it. This reads those rows. */
    void checkAround(Name name) {
        for (String rows : List.of(HEAD + " FROM heads", "name, entry, since, until FROM past")) {
            for (String near : List.of("< ? ORDER BY name DESC LIMIT 1", "= ?", "> ? ORDER BY name LIMIT 1")) {
                database.list("SELECT " + rows + " WHERE name " + near, NameIndex::entry, name.toString());
            }
        }
    }

    List<Entry> beneath(Name folder, long at) {
        return sorted("name >= ?2 AND name < ?3", at, first(folder), last(folder));
    }

    /** The first few entries beneath a folder whose names do not sort before {@code start}, in SQLite's order. */
    List<Entry> from(Name folder, String start, int limit, long at) {
        return database.list(
                asOf("name >= max(?2, ?3) AND name < ?4") + " ORDER BY name LIMIT ?5",
                NameIndex::entry,
                at,
                first(folder),
                start,
                last(folder),
                limit);
    }

    List<Entry> workflowFiles(long at) {
        List<Entry> files = sorted("name GLOB '*weir.yaml'", at);
        files.removeIf(entry -> !entry.name().isWorkflowFile());
        return files;
    }

    /** One statement reads both tables, so a commit that moves a row between them cannot hide it. */
    private static String asOf(String condition) {
        return "SELECT " + HEAD + " FROM heads WHERE live AND since <= ?1 AND " + condition
                + " UNION ALL SELECT name, entry, since, until FROM past INDEXED BY past_by_end WHERE until > ?1 AND since <= ?1 AND "
                + condition;
    }

    private List<Entry> sorted(String condition, Object... arguments) {
        List<Entry> entries = database.list(asOf(condition), NameIndex::entry, arguments);
        entries.sort((a, b) -> a.name().compareTo(b.name()));
        return entries;
    }

    boolean everBeneath(Name folder) {
        return database.number("SELECT 1 FROM heads WHERE name >= ? AND name < ? LIMIT 1", first(folder), last(folder))
                == 1;
    }

    Set<Name> trackedFolders() {
        return new HashSet<>(database.list("SELECT name FROM folders", row -> Name.trusted(row.getString(1))));
    }

    /** An object's renames and removals, oldest first. */
    List<Rename> renames(UUID object) {
        return database.list(
                "SELECT position, old, new FROM renames WHERE object = ? ORDER BY rowid", NameIndex::rename, (Object)
                        Guids.toBytes(object));
    }

    /** The last name that each object which has been renamed was given. */
    Map<UUID, Name> newNames() {
        Map<UUID, Name> names = new HashMap<>();
        database.list(
                        "SELECT object, new FROM renames WHERE new IS NOT NULL ORDER BY rowid",
                        row -> Map.entry(Guids.fromBytes(row.getBytes(1)), Name.trusted(row.getString(2))))
                .forEach(rename -> names.put(rename.getKey(), rename.getValue()));
        return names;
    }

    Optional<Rename> lastRenameFrom(Name name) {
        return database.find(
                "SELECT position, old, new FROM renames WHERE old = ? ORDER BY rowid DESC LIMIT 1",
                NameIndex::rename,
                name.toString());
    }

    private static Rename rename(ResultSet row) throws SQLException {
        String to = row.getString(3);
        return new Rename(row.getLong(1), Name.trusted(row.getString(2)), to == null ? null : Name.trusted(to));
    }

    private static String first(Name folder) {
        return folder.isRoot() ? "" : folder + "/";
    }

    private static String last(Name folder) {
        return first(folder) + LAST;
    }

    private static Span span(ResultSet row) throws SQLException {
        return new Span(entry(row), row.getLong(3), row.getLong(4));
    }

    private static Entry entry(ResultSet row) throws SQLException {
        Name name = Name.trusted(row.getString(1));
        ByteBuffer bytes = ByteBuffer.wrap(Seal.open(row.getBytes(2), keyOf(name, row.getLong(3), row.getLong(4))));
        return new Entry(
                name, new VersionId(Guids.read(bytes), bytes.getInt()), KINDS.get(bytes.get()), Content.read(bytes));
    }
}
