package dev.weir.osd;

import dev.weir.content.Location;
import dev.weir.content.Pack;
import dev.weir.objects.Attributes;
import dev.weir.objects.Change;
import dev.weir.objects.Commit;
import dev.weir.objects.Digest;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import dev.weir.objects.Pin;
import dev.weir.objects.Run;
import dev.weir.objects.Value;
import dev.weir.objects.Version;
import dev.weir.objects.VersionId;
import dev.weir.objects.WeirException;
import dev.weir.objects.search.Condition;
import dev.weir.sqlite.Database;
import dev.weir.sqlite.Seal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** One shard: an SQLite file that holds its part of each commit. */
public final class LocalShard implements Shard, AutoCloseable {
    private static final String SCHEMA =
            "CREATE TABLE progress (position BLOB NOT NULL); INSERT INTO progress VALUES (x'"
                    + HexFormat.of().formatHex(Seal.close(0, 0)) + "');";

    private final PieceIndex pieces;
    private final AttributeIndex attributes;
    private final Feeds feeds;
    private final Database database;
    private final Sharding sharding;
    private final int number;
    private final Packs packs;

    public LocalShard(Path file, Sharding sharding, int number, Packs packs) {
        this.database = Database.open(file, SCHEMA + PieceIndex.SCHEMA + AttributeIndex.SCHEMA);
        this.pieces = new PieceIndex(database);
        this.attributes = new AttributeIndex(database);
        this.feeds = new Feeds(attributes, this::owns);
        this.sharding = sharding;
        this.number = number;
        this.packs = packs;
    }

    public static String fileName(int number) {
        return "shard-" + number + ".db";
    }

    /** The last commit that it has. */
    public long position() {
        return positionOf(database);
    }

    private static long positionOf(Database file) {
        // An aggregate gives a row even if the table has lost its own, and that row fails the seal.
        return file.list("SELECT max(position) FROM progress", row -> Seal.openNumber(row.getBytes(1), 0))
                .get(0);
    }

    /** Applies, in one transaction, those of some consecutive commits that continue its own. Gives its new position. */
    public long apply(List<Commit> commits) {
        List<VersionId> used = new ArrayList<>();
        long[] positions = database.transaction(() -> {
            long before = position();
            long position = before;
            for (Commit commit : commits) {
                if (commit.number() == position + 1) {
                    commit.packs().forEach(pack -> index(pack, commit.number()));
                    commit.changes().forEach(change -> apply(change, used));
                    position++;
                }
            }
            database.update("UPDATE progress SET position = ?", (Object) Seal.close(position, 0));
            return new long[] {before, position};
        });
        feeds.advance(positions[0], positions[1], used);
        return positions[1];
    }

    private void index(UUID pack, long commit) {
        try {
            for (Pack.Slot slot : packs.contents(pack)) {
                if (sharding.ownerOf(slot.digest()) == number) {
                    pieces.add(pack, slot, commit);
                }
            }
        } catch (WeirException e) {
            // One lost pack must not shut the whole store. Reading a version that lay in it says what is missing.
            e.requireDamage();
        }
    }

    private void apply(Change change, List<VersionId> used) {
        if (change instanceof Version version) {
            if (owns(version.id().object())) {
                attributes.add(version);
            }
            link(version.used(), version.id(), used);
        } else if (change instanceof Run run) {
            if (owns(run.id())) {
                attributes.add(run);
            }
            if (run.outcome() == Run.Outcome.RAN && sharding.ownerOf(run.key()) == number) {
                attributes.addResult(run);
            }
            link(run.inputs(), Users.idOf(run), used);
            link(List.of(run.process()), Users.idOf(run), used);
        } else if (change instanceof Change.Annotated annotated
                && owns(annotated.version().object())) {
            attributes.add(annotated);
        } else if (change instanceof Change.Condemned condemned) {
            pieces.remove(condemned.packs());
        }
    }

    private void link(List<Pin> pins, VersionId user, List<VersionId> used) {
        for (Pin pin : pins) {
            for (Entry entry : pin.listed()) {
                if (owns(entry.id().object())) {
                    attributes.addUse(entry.id(), user);
                    used.add(entry.id());
                }
            }
        }
    }

    private boolean owns(UUID id) {
        return sharding.ownerOf(id) == number;
    }

    @Override
    public List<Location> locate(List<Digest> digests) {
        List<Location> found = new ArrayList<>();
        digests.forEach(digest -> pieces.find(digest).ifPresent(found::add));
        return found;
    }

    @Override
    public List<Version> versions(List<Span> spans) {
        List<Version> found = new ArrayList<>();
        spans.forEach(span -> found.addAll(attributes.versions(span)));
        return found;
    }

    @Override
    public List<Run> runs(List<UUID> ids) {
        List<Run> found = new ArrayList<>();
        ids.forEach(id -> attributes.run(id).ifPresent(found::add));
        return found;
    }

    @Override
    public Optional<UUID> result(Digest key) {
        return attributes.result(key);
    }

    @Override
    public List<Use> usedBy(List<VersionId> versions) {
        List<Use> uses = new ArrayList<>();
        versions.forEach(used -> attributes.usedBy(used).forEach(user -> uses.add(new Use(used, user))));
        return uses;
    }

    @Override
    public Attributes attributes(VersionId version) {
        return attributes.attributes(version);
    }

    @Override
    public List<UUID> everPassing(List<Condition> conditions) {
        Set<UUID> objects = attributes.everPassing(conditions.get(0));
        conditions.stream().skip(1).forEach(condition -> objects.retainAll(attributes.everPassing(condition)));
        return List.copyOf(objects);
    }

    @Override
    public List<VersionId> passing(List<VersionId> versions, List<Condition> conditions) {
        return versions.stream()
                .filter(version -> {
                    Map<String, Value> values = attributes(version).values();
                    return conditions.stream().allMatch(condition -> condition.test(values.get(condition.key())));
                })
                .toList();
    }

    @Override
    public Reach reach(List<VersionId> starts, Set<Name> folders) {
        return feeds.from(starts, folders, position());
    }

    @Override
    public IndexPrint print() {
        return IndexPrint.of(database.file(), LocalShard::positionOf);
    }

    void replaceWith(Path file) {
        database.replaceWith(file);
        feeds.forget();
    }

    @Override
    public void close() {
        database.close();
    }
}
