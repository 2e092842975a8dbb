package dev.weir.metadata;

import static java.util.Objects.requireNonNull;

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
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** Every version that has been held, and what became of it. There are few. */
public final class HoldIndex {
    static final String SCHEMA = """
            CREATE TABLE holds (object BLOB NOT NULL, number INTEGER NOT NULL, version BLOB NOT NULL,
                outcome TEXT NOT NULL, settled INTEGER NOT NULL, UNIQUE (object, number));
            """;

    private static final String SELECT = "SELECT version, outcome, settled FROM holds ";

    private final Database database;
    private final PieceSource store;
    private final Map<Content, String> reasons = new ConcurrentHashMap<>();

    HoldIndex(Database database, PieceSource store) {
        this.database = database;
        this.store = store;
    }

    void apply(Change change, long commit) {
        if (change instanceof Version version && version.hold() != null) {
            database.update(
                    "INSERT INTO holds VALUES (?, ?, ?, 'OPEN', 0)",
                    Guids.toBytes(version.id().object()),
                    version.id().number(),
                    Encoder.encode(version));
        } else if (change instanceof Change.Settled settled) {
            database.update(
                    "UPDATE holds SET outcome = ?, settled = ? WHERE object = ? AND number = ?",
                    settled.outcome().name(),
                    commit,
                    Guids.toBytes(settled.entry().id().object()),
                    settled.entry().version());
        }
    }

    /** A lost reason must not make the project unusable. */
    private String reason(Content text) {
        try {
            return reasons.computeIfAbsent(text, unread -> ContentReader.text(store, text, "the reason"));
        } catch (WeirException e) {
            if (e.problem() == WeirException.Problem.UNAVAILABLE) {
                throw e;
            }
            return String.valueOf(e.getMessage());
        }
    }

    /** Oldest first. */
    public List<Hold> all() {
        return select("ORDER BY rowid");
    }

    /** An object's holds, oldest first. */
    public List<Hold> of(UUID object) {
        return select("WHERE object = ? ORDER BY number", (Object) Guids.toBytes(object));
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

    /** Reasons are read once the database is free again, since they may lie on another machine. */
    private List<Hold> select(String clauses, Object... arguments) {
        record Row(Version version, Hold.Outcome outcome, long settled) {}
        List<Hold> holds = new ArrayList<>();
        for (Row row : database.list(
                SELECT + clauses,
                result -> new Row(
                        Decoder.version(result.getBytes(1)),
                        Hold.Outcome.valueOf(result.getString(2)),
                        result.getLong(3)),
                arguments)) {
            holds.add(new Hold(
                    row.version.entry(),
                    reason(requireNonNull(row.version.hold())),
                    row.version.commit(),
                    row.outcome,
                    row.settled));
        }
        return holds;
    }
}
