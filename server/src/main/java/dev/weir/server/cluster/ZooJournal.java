package dev.weir.server.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.weir.metadata.Journal;
import dev.weir.objects.WeirException;
import dev.weir.osd.BlobStore;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.apache.zookeeper.data.Stat;
import org.jspecify.annotations.Nullable;

/**
 * A journal whose records are blobs, each committed by a compare-and-set of its head in ZooKeeper.
 *
 * <p>A blob is named by its first position and its writer's epoch, and a writer that meets any failure gives its epoch
 * up. So no name is written twice, and a write that lands late harms nothing. Taking over raises the epoch, which fences
 * the earlier writer, and adopts the segments that it wrote and did not commit. That settles every unknown outcome, and
 * it is also how a head that ZooKeeper has lost is made again.
 */
public final class ZooJournal implements Journal {
    private static final int BYTES_A_READ = 8 << 20;
    private static final int SEGMENTS_A_READ = 200;
    private static final int BYTES_KEPT = 16 << 20;

    /** The head as this server last wrote it, with ZooKeeper's version of that. */
    private record Held(JournalHead head, int version) {}

    private final Zoo zoo;
    private final Supplier<Optional<String>> mandate;
    private final String path;
    private final BlobStore blobs;
    private final Cache<String, Segment> recent = CacheBuilder.newBuilder()
            .maximumWeight(BYTES_KEPT)
            .<String, Segment>weigher((_, segment) -> segment.size() + 512)
            .build();
    private volatile @Nullable Held held;

    public ZooJournal(Zoo zoo, Election election, String project, BlobStore blobs) {
        this(zoo, election::mandate, project, blobs);
    }

    ZooJournal(Zoo zoo, Supplier<Optional<String>> mandate, String project, BlobStore blobs) {
        this.zoo = zoo;
        this.mandate = mandate;
        this.path = "/projects/" + project;
        this.blobs = blobs;
    }

    private static String keyOf(long first, long epoch) {
        return String.format(Locale.ROOT, "%019d-%010d", first, epoch);
    }

    @Override
    public synchronized List<Cursor> append(Cursor expected, List<byte[]> records) {
        if (hold().head.end().position() < expected.position()) {
            // It has followed a successor since it last wrote.
            held = null;
        }
        Held mine = hold();
        JournalHead head = mine.head;
        if (head.end().position() > expected.position()) {
            return List.of();
        }
        require(head.end().hash().equals(expected.hash()), expected);
        Segment segment = Segment.of(expected.position(), expected.hash(), records);
        String key = keyOf(expected.position() + 1, head.epoch());
        JournalHead next = head.followedBy(segment, head.epoch());
        try {
            blobs.put(key, segment.bytes());
            recent.put(key, segment);
            held = new Held(
                    next,
                    zoo.call(curator -> curator.setData()
                                    .withVersion(mine.version)
                                    .forPath(path, next.text().getBytes(UTF_8)))
                            .getVersion());
        } catch (RuntimeException e) {
            held = null;
            throw WeirException.unavailable("the commit may or may not have been made", e);
        }
        return segment.items().stream().map(Item::end).toList();
    }

    private synchronized Held hold() {
        Held mine = held;
        if (mine == null) {
            mine = takeOver(mandate.get().orElseThrow(() -> WeirException.unavailable("it does not lead")));
            held = mine;
        }
        return mine;
    }

    private Held takeOver(String proof) {
        zoo.ensure(path, JournalHead.EMPTY.text());
        Stat seen = new Stat();
        JournalHead committed = JournalHead.parse(zoo.read(path, seen).orElseThrow());
        JournalHead found;
        try {
            found = adoptUncommitted(committed);
        } catch (WeirException e) {
            // A listing has gaps while another server is writing, and that is no damage.
            zoo.call(curator -> curator.transaction()
                    .forOperations(curator.transactionOp()
                            .check()
                            .withVersion(seen.getVersion())
                            .forPath(path)));
            throw e;
        }
        zoo.call(curator -> curator.transaction()
                .forOperations(
                        curator.transactionOp().check().forPath(proof),
                        curator.transactionOp()
                                .setData()
                                .withVersion(seen.getVersion())
                                .forPath(path, found.text().getBytes(UTF_8))));
        return new Held(found, seen.getVersion() + 1);
    }

    /** Of the segments that continue the head, the latest writer's counts. The result has an epoch above all of theirs. */
    private JournalHead adoptUncommitted(JournalHead committed) {
        NavigableMap<Long, Long> latestWriters = new TreeMap<>();
        for (BlobStore.Blob blob : blobs.list("", keyOf(committed.end().position() + 1, 0))) {
            if (blob.name().matches("[0-9]{19}-[0-9]{10}")) {
                String[] numbers = blob.name().split("-", -1);
                latestWriters.merge(Long.valueOf(numbers[0]), Long.valueOf(numbers[1]), Math::max);
            }
        }
        JournalHead head = committed;
        while (latestWriters.getOrDefault(head.end().position() + 1, -1L) >= head.epoch()) {
            long writer = requireNonNull(latestWriters.get(head.end().position() + 1));
            Segment segment = segment(head.end().position(), writer);
            require(segment.start().equals(head.end()), head.end());
            head = head.followedBy(segment, writer);
        }
        // No writer starts past the end, so anything further on means that a committed segment is gone.
        require(latestWriters.higherKey(head.end().position() + 1) == null, head.end());
        return head.inEpoch(head.epoch() + 1);
    }

    /** Asks ZooKeeper every time, so that a leader which has been deposed gives no stale answer. */
    private JournalHead head() {
        Held mine = held;
        JournalHead head = zoo.read(path, new Stat()).map(JournalHead::parse).orElse(JournalHead.EMPTY);
        if (mandate.get().isEmpty() || (mine != null && mine.head.epoch() == head.epoch())) {
            return head;
        }
        synchronized (this) {
            held = Objects.equals(held, mine) ? null : held;
            return hold().head;
        }
    }

    @Override
    public List<Item> read(Cursor from, int limit) {
        JournalHead head = head();

        require(
                from.position() < head.end().position()
                        || from.hash().equals(head.end().hash()),
                from);
        List<Item> items = new ArrayList<>();
        Cursor at = from;
        for (int bytes = 0, segments = 0;
                at.position() < head.end().position()
                        && items.size() < limit
                        && bytes < BYTES_A_READ
                        && segments < SEGMENTS_A_READ;
                segments++) {
            Segment segment = segment(at.offset(), head.writerOf(at.offset() + 1));
            int done = (int) (at.position() - at.offset());
            require(
                    at.equals(
                            done == 0
                                    ? segment.start()
                                    : segment.items().get(done - 1).end()),
                    at);
            segment.items().stream().skip(done).limit(limit - items.size()).forEach(items::add);
            bytes += segment.size();
            at = segment.end();
        }
        return items;
    }

    private Segment segment(long position, long writer) {
        String key = keyOf(position + 1, writer);
        Segment segment = recent.getIfPresent(key);
        if (segment == null) {
            segment = Segment.read(position, blobs.read(key).orElseThrow(() -> blobs.missing(key)))
                    .orElseThrow(() -> WeirException.damaged(
                            blobs.placeOf(key) + " fails its checksum. Restore it from a backup"));
            recent.put(key, segment);
        }
        return segment;
    }

    private void require(boolean holds, Cursor at) {
        if (!holds) {
            throw WeirException.damaged("the journal in " + blobs.placeOf("") + " does not go on from commit "
                    + at.position() + ": it was cut short, damaged or replaced. Restore it from a backup");
        }
    }
}
