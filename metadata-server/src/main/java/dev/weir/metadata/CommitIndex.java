package dev.weir.metadata;

import dev.weir.objects.Change;
import dev.weir.objects.Commit;
import dev.weir.objects.Decoder;
import dev.weir.objects.Encoder;
import dev.weir.objects.WeirException;
import dev.weir.sqlite.Database;
import dev.weir.sqlite.Fields;
import dev.weir.sqlite.Table;
import dev.weir.sqlite.Tuple;
import dev.weir.versioning.Moment;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;

/** Who made each commit and when, where it ends in the journal, and the tags that name it. */
public final class CommitIndex {
    private static final int ENDING_CHANGES = 250;

    /** Position: the journal's offset and hash after it, time, author, message. */
    private final Table commits;
    /** Request: the commit that it made. */
    private final Table requests;

    private final Table tags;
    /** Position: the commit with only its last changes. */
    private final Table endings;

    CommitIndex(Database database) {
        commits = database.table('c');
        requests = database.table('q');
        tags = database.table('g');
        endings = database.table('z');
    }

    /** The commit that a request made; 0 if it has made none. */
    long answerTo(UUID request) {
        return requests.get(new Tuple().add(request)).map(Fields::number).orElse(0L);
    }

    void add(Commit commit, Journal.Cursor end) {
        Commit.Header header = commit.header();
        if (commit.request() != null) {
            requests.put(new Tuple().add(commit.request()), new Tuple().add(header.number()));
        }
        commits.put(
                new Tuple().add(header.number()),
                new Tuple()
                        .add(end.offset())
                        .add(end.hash())
                        .add(header.time().toEpochMilli())
                        .add(header.author())
                        .add(header.message()));
        if (commit.changes().size() > 4 * ENDING_CHANGES) {
            List<Change> changes = commit.changes().stream()
                    .filter(change -> !(change instanceof Change.Annotated))
                    .toList();
            List<Change> last = changes.subList(Math.max(0, changes.size() - ENDING_CHANGES), changes.size());
            endings.put(
                    new Tuple().add(header.number()),
                    new Tuple().end(Encoder.encode(new Commit(header, List.of(), last, null))));
        }
    }

    /** The last changes of a large commit, without attributes. They spare a page of the log the reading of all. */
    public Optional<Commit> ending(long commit) {
        return endings.get(new Tuple().add(commit)).map(row -> Decoder.commit(row.rest()));
    }

    void apply(Change change) {
        if (change instanceof Change.Tagged tagged) {
            if (tagged.commit() == null) {
                tags.remove(new Tuple().add(tagged.tag()));
            } else {
                tags.put(new Tuple().add(tagged.tag()), new Tuple().add(tagged.commit()));
            }
        }
    }

    /** The place after a commit, or after the last one that the catalogue has. */
    Journal.Cursor cursor(long atMost) {
        return commits.all()
                .through(new Tuple().add(Math.max(0, atMost)))
                .backwards()
                .first(CommitIndex::cursor)
                .orElse(Journal.Cursor.START);
    }

    private static Journal.Cursor cursor(Fields row) {
        return new Journal.Cursor(row.number(), row.number(), row.digest());
    }

    private static Commit.Header header(Fields row) {
        return new Commit.Header(cursor(row).position(), Instant.ofEpochMilli(row.number()), row.text(), row.text());
    }

    Journal.Cursor end() {
        return cursor(Long.MAX_VALUE);
    }

    public Commit.Header header(long commit) {
        Tuple key = new Tuple().add(commit);
        return commits.all()
                .from(key)
                .through(key)
                .first(CommitIndex::header)
                .orElseThrow(() ->
                        WeirException.notFound("there is no commit " + commit + "; the latest is " + end().position()));
    }

    /** The commit that each tag names, sorted by tag. */
    public Map<String, Long> tags() {
        return new TreeMap<>(tags.all()
                .<Map<String, Long>>read(rows -> rows.collect(Collectors.toMap(Fields::text, Fields::number))));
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
        return switch (moment) {
            case Moment.AtCommit(long number) -> header(number).number();
            case Moment.AtTag(String tag) ->
                Optional.ofNullable(tags().get(tag))
                        .orElseThrow(() -> WeirException.notFound(
                                "there is no tag " + tag + "; `weir tag` lists them. A date is written 2031-12-24"));
            case Moment.AtTime(Instant time) ->
                commits.all()
                        .backwards()
                        .read(rows -> rows.map(CommitIndex::header)
                                .filter(commit -> !commit.time().isAfter(time))
                                .findFirst())
                        .map(Commit.Header::number)
                        .orElse(0L);
        };
    }
}
