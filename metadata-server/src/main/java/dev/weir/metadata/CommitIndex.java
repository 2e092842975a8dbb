package dev.weir.metadata;

import dev.weir.objects.Change;
import dev.weir.objects.Commit;
import dev.weir.objects.Digest;
import dev.weir.objects.Guids;
import dev.weir.objects.WeirException;
import dev.weir.sqlite.Database;
import dev.weir.sqlite.Seal;
import dev.weir.versioning.Moment;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;

/** Who made each commit and when, where it ends in the journal, and the tags that name it. */
public final class CommitIndex {
    static final String SCHEMA = """
            CREATE TABLE commits (position INTEGER PRIMARY KEY, time INTEGER NOT NULL, author TEXT NOT NULL,
                message TEXT NOT NULL, journal_offset INTEGER NOT NULL, hash BLOB NOT NULL);
            CREATE TABLE requests (id BLOB PRIMARY KEY, position INTEGER NOT NULL) WITHOUT ROWID;
            CREATE TABLE tags (tag TEXT PRIMARY KEY, position BLOB NOT NULL) WITHOUT ROWID;
            """;

    private final Database database;

    CommitIndex(Database database) {
        this.database = database;
    }

    /** The commit that a request made; 0 if it has made none. */
    long answerTo(UUID request) {
        return database.number("SELECT position FROM requests WHERE id = ?", (Object) Guids.toBytes(request));
    }

    void add(Commit commit, Journal.Cursor end) {
        Commit.Header header = commit.header();
        if (commit.request() != null) {
            database.update(
                    "INSERT OR IGNORE INTO requests VALUES (?, ?)", Guids.toBytes(commit.request()), header.number());
        }
        database.update(
                "INSERT INTO commits VALUES (?, ?, ?, ?, ?, ?)",
                header.number(),
                header.time().toEpochMilli(),
                header.author(),
                header.message(),
                end.offset(),
                Seal.close(end.hash().toBytes(), Long.hashCode(header.number()) + Long.hashCode(end.offset())));
    }

    void apply(Change change) {
        if (change instanceof Change.Tagged tagged) {
            database.update("DELETE FROM tags WHERE tag = ?", tagged.tag());
            if (tagged.commit() != null) {
                database.update(
                        "INSERT INTO tags VALUES (?, ?)",
                        tagged.tag(),
                        Seal.close(tagged.commit(), tagged.tag().hashCode()));
            }
        }
    }

    /** The place after a commit, or after the last one that the catalogue has. */
    Journal.Cursor cursor(long atMost) {
        return database.find(
                        "SELECT position, journal_offset, hash FROM commits WHERE position <= ?"
                                + " ORDER BY position DESC LIMIT 1",
                        row -> new Journal.Cursor(
                                row.getLong(1),
                                row.getLong(2),
                                Digest.read(ByteBuffer.wrap(Seal.open(
                                        row.getBytes(3),
                                        Long.hashCode(row.getLong(1)) + Long.hashCode(row.getLong(2)))))),
                        atMost)
                .orElse(Journal.Cursor.START);
    }

    Journal.Cursor end() {
        return cursor(Long.MAX_VALUE);
    }

    public Commit.Header header(long commit) {
        return database.find(
                        "SELECT time, author, message FROM commits WHERE position = ?",
                        row -> new Commit.Header(
                                commit, Instant.ofEpochMilli(row.getLong(1)), row.getString(2), row.getString(3)),
                        commit)
                .orElseThrow(() ->
                        WeirException.notFound("there is no commit " + commit + "; the latest is " + end().position()));
    }

    /** The commit that each tag names, sorted by tag. */
    public Map<String, Long> tags() {
        Map<String, Long> tags = new TreeMap<>();
        database.list(
                        "SELECT tag, position FROM tags",
                        row -> Map.entry(
                                row.getString(1),
                                Seal.openNumber(
                                        row.getBytes(2), row.getString(1).hashCode())))
                .forEach(tag -> tags.put(tag.getKey(), tag.getValue()));
        return tags;
    }

    /** The number of the commit that a moment means. */
    public long resolve(Moment moment) {
        long commit = lastBy(moment);
        if (commit == 0) {
            throw WeirException.notFound("nothing had been stored by " + ((Moment.AtTime) moment).time());
        }
        return commit;
    }

    /** The first commit at or after a moment; one past the last if there is none. */
    public long firstFrom(Moment moment) {
        return moment instanceof Moment.AtTime start
                ? lastBy(new Moment.AtTime(start.time().minusMillis(1))) + 1
                : lastBy(moment);
    }

    /** The last commit at or before a moment; 0 if there is none. */
    public long lastBy(Moment moment) {
        if (moment instanceof Moment.AtCommit commit) {
            return header(commit.number()).number();
        }
        if (moment instanceof Moment.AtTag tag) {
            Long commit = tags().get(tag.tag());
            if (commit == null) {
                throw WeirException.notFound(
                        "there is no tag " + tag.tag() + "; `weir tag` lists them. A date is written 2031-12-24");
            }
            return commit;
        }
        Instant time = ((Moment.AtTime) moment).time();
        return database.number("SELECT max(position) FROM commits WHERE time <= ?", time.toEpochMilli());
    }
}
