package dev.weir.metadata;

import dev.weir.content.ContentReader;
import dev.weir.content.PieceSource;
import dev.weir.objects.Change;
import dev.weir.objects.Content;
import dev.weir.objects.Decoder;
import dev.weir.objects.Encoder;
import dev.weir.objects.Guids;
import dev.weir.objects.Hold;
import dev.weir.objects.Version;
import dev.weir.objects.VersionId;
import dev.weir.objects.WeirException;
import dev.weir.sqlite.Database;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Every version that has been held, and what became of it. There are few. */
public final class HoldIndex {
    static final String SCHEMA = """
            CREATE TABLE holds (object BLOB NOT NULL, number INTEGER NOT NULL, version BLOB NOT NULL, reason TEXT NOT NULL,
                outcome TEXT NOT NULL, settled INTEGER NOT NULL, UNIQUE (object, number));
            """;

    private static final String SELECT = "SELECT version, reason, outcome, settled FROM holds ";

    private final Database database;
    private final PieceSource store;

    HoldIndex(Database database, PieceSource store) {
        this.database = database;
        this.store = store;
    }

    void apply(Change change, long commit) {
        if (change instanceof Version version && version.hold() != null) {
            database.update(
                    "INSERT INTO holds VALUES (?, ?, ?, ?, 'OPEN', 0)",
                    Guids.toBytes(version.id().object()),
                    version.id().number(),
                    Encoder.encode(version),
                    reason(version.hold()));
        } else if (change instanceof Change.Settled settled) {
            database.update(
                    "UPDATE holds SET outcome = ?, settled = ? WHERE object = ? AND number = ?",
                    settled.outcome().name(),
                    commit,
                    Guids.toBytes(settled.entry().id().object()),
                    settled.entry().version());
        }
    }

    /** A lost reason must not keep the catalogue from being built again. */
    private String reason(Content text) {
        try {
            return ContentReader.text(store, text, "the reason");
        } catch (WeirException damaged) {
            return String.valueOf(damaged.getMessage());
        }
    }

    /** Oldest first. */
    public List<Hold> all() {
        return database.list(SELECT + "ORDER BY rowid", HoldIndex::hold);
    }

    /** An object's holds, oldest first. */
    public List<Hold> of(UUID object) {
        return database.list(
                SELECT + "WHERE object = ? ORDER BY number", HoldIndex::hold, (Object) Guids.toBytes(object));
    }

    public Optional<Hold> find(VersionId version) {
        return of(version.object()).stream()
                .filter(hold -> hold.entry().id().equals(version))
                .findFirst();
    }

    public List<Hold> openAt(long position) {
        List<Hold> holds = all();
        holds.removeIf(hold -> !hold.wasOpenAt(position));
        return holds;
    }

    private static Hold hold(ResultSet row) throws SQLException {
        Version version = Decoder.version(row.getBytes(1));
        return new Hold(
                version.entry(),
                row.getString(2),
                version.commit(),
                Hold.Outcome.valueOf(row.getString(3)),
                row.getLong(4));
    }
}
