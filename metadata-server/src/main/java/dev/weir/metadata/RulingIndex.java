package dev.weir.metadata;

import dev.weir.objects.Change;
import dev.weir.objects.Digest;
import dev.weir.objects.EvidenceCodec;
import dev.weir.objects.Ruling;
import dev.weir.objects.propagation.Savings;
import dev.weir.sqlite.Database;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The decider's rulings, in order. A query reads them as of a commit. */
public final class RulingIndex {
    static final String SCHEMA = """
            CREATE TABLE rulings (block TEXT NOT NULL, position INTEGER NOT NULL, outcome TEXT NOT NULL,
                basis BLOB NOT NULL, cost INTEGER NOT NULL, record BLOB NOT NULL);
            CREATE INDEX rulings_by_block ON rulings (block);
            """;

    private static final String TRIALS = "('PROBED', 'TRIED', 'STUDIED')";

    private final Database database;

    RulingIndex(Database database) {
        this.database = database;
    }

    void apply(Change change) {
        if (change instanceof Ruling ruling) {
            database.update(
                    "INSERT INTO rulings VALUES (?, ?, ?, ?, ?, ?)",
                    ruling.block(),
                    ruling.commit(),
                    ruling.outcome().name(),
                    ruling.basis().toBytes(),
                    ruling.cost().toMillis(),
                    EvidenceCodec.encode(ruling));
        }
    }

    /** The rulings on a block's real inputs, newest first. */
    public List<Ruling> onUpdates(String block, long at, int limit) {
        return newest("outcome NOT IN " + TRIALS, block, at, limit);
    }

    public Optional<Ruling> last(String block, long at) {
        return onUpdates(block, at, 1).stream().findFirst();
    }

    /** The last ruling that set an anchor. */
    public Optional<Ruling> anchor(String block, long at) {
        return newest("outcome IN ('RAN', 'AUDITED', 'CAUGHT_UP')", block, at, 1).stream()
                .findFirst();
    }

    /** The rulings that carry a lesson, newest first. */
    public List<Ruling> lessons(String block, Digest basis, long at, int limit) {
        return newest(
                "outcome IN ('RAN', 'AUDITED', 'CAUGHT_UP', 'PROBED') AND basis = ?4",
                block,
                at,
                limit,
                basis.toBytes());
    }

    public List<Ruling> trials(String block, Digest basis) {
        return newest("outcome IN " + TRIALS + " AND basis = ?4", block, Long.MAX_VALUE, -1, basis.toBytes());
    }

    public int deferralsSince(Ruling anchor, long at) {
        return (int) database.number(
                "SELECT count(*) FROM rulings WHERE block = ? AND outcome = 'DEFERRED' AND position > ? AND position <= ?",
                anchor.block(),
                anchor.commit(),
                at);
    }

    /** The deferrals that were their blocks' last word. */
    public List<Ruling> standingDeferrals(long at) {
        return database.list(
                "SELECT record FROM rulings WHERE outcome = 'DEFERRED' AND rowid IN (SELECT max(rowid) FROM rulings"
                        + " WHERE position <= ? AND outcome NOT IN " + TRIALS + " GROUP BY block)",
                RulingIndex::ruling,
                at);
    }

    public Savings savings() {
        return new Savings(
                total(Ruling.Outcome.DEFERRED),
                total(Ruling.Outcome.AUDITED),
                total(Ruling.Outcome.CAUGHT_UP),
                total(Ruling.Outcome.PROBED).plus(total(Ruling.Outcome.TRIED)));
    }

    private Savings.Item total(Ruling.Outcome outcome) {
        return database.find(
                        "SELECT count(*), total(cost) FROM rulings WHERE outcome = ?",
                        row -> new Savings.Item(row.getLong(1), Duration.ofMillis(row.getLong(2))),
                        outcome.name())
                .orElseThrow();
    }

    /** The arguments are the block, the commit, the limit, and any that the condition has. */
    private List<Ruling> newest(String condition, Object... arguments) {
        return database.list(
                "SELECT record FROM rulings WHERE block = ?1 AND position <= ?2 AND " + condition
                        + " ORDER BY rowid DESC LIMIT ?3",
                RulingIndex::ruling,
                arguments);
    }

    private static Ruling ruling(ResultSet row) throws SQLException {
        return EvidenceCodec.ruling(row.getBytes(1));
    }
}
