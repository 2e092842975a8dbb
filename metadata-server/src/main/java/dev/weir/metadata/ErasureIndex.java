package dev.weir.metadata;

import dev.weir.objects.Change;
import dev.weir.objects.Decoder;
import dev.weir.objects.Digest;
import dev.weir.objects.Encoder;
import dev.weir.objects.Guids;
import dev.weir.sqlite.Database;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The packs that have been condemned, and the content that has been erased. */
public final class ErasureIndex {
    static final String SCHEMA = """
            CREATE TABLE condemned (pack BLOB PRIMARY KEY, position INTEGER NOT NULL) WITHOUT ROWID;
            CREATE TABLE erasures (digest BLOB NOT NULL, object BLOB NOT NULL, position INTEGER NOT NULL, record BLOB NOT NULL);
            CREATE INDEX erasures_by_digest ON erasures (digest);
            CREATE INDEX erasures_by_object ON erasures (object);
            """;

    public record Erasure(long commit, Change.Erased change) {}

    private final Database database;

    ErasureIndex(Database database) {
        this.database = database;
    }

    void apply(Change change, long commit) {
        if (change instanceof Change.Condemned condemned) {
            condemned
                    .packs()
                    .forEach(pack -> database.update(
                            "INSERT OR IGNORE INTO condemned VALUES (?, ?)", Guids.toBytes(pack), commit));
        } else if (change instanceof Change.Erased erased) {
            database.update(
                    "INSERT INTO erasures VALUES (?, ?, ?, ?)",
                    erased.content().digest().toBytes(),
                    Guids.toBytes(erased.version().id().object()),
                    commit,
                    Encoder.encode(erased));
        }
    }

    boolean isCondemned(UUID pack) {
        return database.number("SELECT position FROM condemned WHERE pack = ?", (Object) Guids.toBytes(pack)) > 0;
    }

    /** The last commit that condemned a pack; 0 if none has. */
    public long lastCollection() {
        return database.number("SELECT max(position) FROM condemned");
    }

    public boolean isEmpty() {
        return database.number("SELECT 1 FROM erasures LIMIT 1") == 0;
    }

    /** The last erasure of some bytes, which may have been stored again since. */
    public Optional<Erasure> last(Digest content) {
        return database.find(
                "SELECT position, record FROM erasures WHERE digest = ? ORDER BY rowid DESC LIMIT 1",
                ErasureIndex::erasure,
                (Object) content.toBytes());
    }

    public List<Erasure> of(UUID object) {
        return database.list(
                "SELECT position, record FROM erasures WHERE object = ? ORDER BY rowid", ErasureIndex::erasure, (Object)
                        Guids.toBytes(object));
    }

    private static Erasure erasure(ResultSet row) throws SQLException {
        return new Erasure(row.getLong(1), Decoder.erased(row.getBytes(2)));
    }
}
