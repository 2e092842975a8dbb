package dev.weir.osd;

import dev.weir.objects.Attributes;
import dev.weir.objects.Change;
import dev.weir.objects.Decoder;
import dev.weir.objects.Digest;
import dev.weir.objects.Encoder;
import dev.weir.objects.Guids;
import dev.weir.objects.Run;
import dev.weir.objects.Value;
import dev.weir.objects.Version;
import dev.weir.objects.VersionId;
import dev.weir.objects.search.Condition;
import dev.weir.sqlite.Database;
import dev.weir.sqlite.Seal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/**
 * The extended attributes of one target's objects. A version's record holds {@code generated-by} and {@code used}, and
 * its number gives {@code previous-version} and {@code next-version}.
 */
final class AttributeIndex {
    static final String SCHEMA = """
            CREATE TABLE versions (object BLOB, number INTEGER, record BLOB NOT NULL,
                PRIMARY KEY (object, number)) WITHOUT ROWID;
            CREATE TABLE runs (id BLOB NOT NULL UNIQUE, record BLOB NOT NULL);
            CREATE TABLE results (key BLOB PRIMARY KEY, run BLOB NOT NULL) WITHOUT ROWID;
            CREATE TABLE used_by (object BLOB, number INTEGER, user BLOB, user_number INTEGER,
                PRIMARY KEY (object, number, user, user_number)) WITHOUT ROWID;
            CREATE TABLE attributes (object BLOB NOT NULL, number INTEGER NOT NULL, inherited INTEGER NOT NULL,
                key TEXT NOT NULL, type TEXT, value TEXT);
            CREATE INDEX attributes_by_object ON attributes (object);
            CREATE INDEX attributes_by_key ON attributes (key);
            """;

    private final Database database;

    AttributeIndex(Database database) {
        this.database = database;
    }

    void add(Version version) {
        database.update(
                "INSERT INTO versions VALUES (?, ?, ?)",
                Guids.toBytes(version.id().object()),
                version.id().number(),
                Seal.close(Encoder.encode(version), version.id().hashCode()));
    }

    void add(Run run) {
        database.update(
                "INSERT INTO runs VALUES (?, ?)",
                Guids.toBytes(run.id()),
                Seal.close(Encoder.encode(run), run.id().hashCode()));
    }

    void add(Change.Annotated change) {
        Value value = change.value();
        database.update(
                "INSERT INTO attributes VALUES (?, ?, ?, ?, ?, ?)",
                Guids.toBytes(change.version().object()),
                change.version().number(),
                change.inherited(),
                change.key(),
                value == null ? null : value.type().name(),
                value == null ? null : value.text());
    }

    /** The latest run of a key is the one to reuse, since a forced run corrects the one before it. */
    void addResult(Run run) {
        database.update(
                "INSERT OR REPLACE INTO results VALUES (?, ?)", run.key().toBytes(), Guids.toBytes(run.id()));
    }

    void addUse(VersionId used, VersionId user) {
        database.update(
                "INSERT OR IGNORE INTO used_by VALUES (?, ?, ?, ?)",
                Guids.toBytes(used.object()),
                used.number(),
                Guids.toBytes(user.object()),
                user.number());
    }

    List<Version> versions(Shard.Span span) {
        return database.list(
                "SELECT record, number FROM versions WHERE object = ? AND number BETWEEN ? AND ? ORDER BY number DESC",
                row -> Decoder.version(
                        Seal.open(row.getBytes(1), new VersionId(span.object(), row.getInt(2)).hashCode())),
                Guids.toBytes(span.object()),
                span.first(),
                span.last());
    }

    Optional<Run> run(UUID id) {
        return database.find(
                "SELECT record FROM runs WHERE id = ?",
                row -> Decoder.run(Seal.open(row.getBytes(1), id.hashCode())),
                (Object) Guids.toBytes(id));
    }

    Optional<UUID> result(Digest key) {
        return database.find("SELECT run FROM results WHERE key = ?", row -> Guids.fromBytes(row.getBytes(1)), (Object)
                key.toBytes());
    }

    List<VersionId> usedBy(VersionId id) {
        return database.list(
                "SELECT user, user_number FROM used_by WHERE object = ? AND number = ?",
                Users::readId,
                Guids.toBytes(id.object()),
                id.number());
    }

    /** The objects of which some version has passed a test. */
    Set<UUID> everPassing(Condition condition) {
        Set<UUID> objects = new HashSet<>();
        database.list(
                "SELECT key, type, value, object FROM attributes WHERE key = ?",
                row -> condition.test(setting(row).getValue().orElse(null))
                        && objects.add(Guids.fromBytes(row.getBytes(4))),
                condition.key());
        return objects;
    }

    /** A setting on a nearer version overrides one that is inherited, and a later setting an earlier one. */
    Attributes attributes(VersionId id) {
        Map<String, Value> values = new HashMap<>();
        for (Map.Entry<String, Optional<Value>> setting : database.list(
                "SELECT key, type, value FROM attributes WHERE object = ?1 AND (number = ?2 OR inherited AND number < ?2)"
                        + " ORDER BY number, rowid",
                AttributeIndex::setting,
                Guids.toBytes(id.object()),
                id.number())) {
            values.compute(
                    setting.getKey(), (key, earlier) -> setting.getValue().orElse(null));
        }
        return new Attributes(values);
    }

    private static Map.Entry<String, Optional<Value>> setting(ResultSet row) throws SQLException {
        String type = row.getString(2);
        return Map.entry(
                row.getString(1),
                type == null ? Optional.empty() : Optional.of(new Value(Value.Type.valueOf(type), row.getString(3))));
    }
}
