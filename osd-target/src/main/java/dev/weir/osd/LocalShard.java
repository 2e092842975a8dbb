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
import dev.weir.objects.Version;
import dev.weir.objects.VersionId;
import dev.weir.objects.WeirException;
import dev.weir.objects.search.Condition;
import dev.weir.sqlite.Database;
import dev.weir.sqlite.Fields;
import dev.weir.sqlite.Table;
import dev.weir.sqlite.Tuple;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiConsumer;

/** One shard: an SQLite file that holds its part of each commit. */
public final class LocalShard implements Shard, AutoCloseable {

    /** Raised with any change to what a shard keeps. */
    private static final int LAYOUT = 3;

    private static final char PROGRESS = 'c';

    private final Table progress;
    private final PieceIndex pieces;
    private final AttributeIndex attributes;
    private final Feeds feeds;
    private final Database database;
    private final Sharding sharding;
    private final int number;
    private final Packs packs;

    public LocalShard(Path file, Sharding sharding, int number, Packs packs) {
        this.database = Database.open(file, LAYOUT);
        this.progress = database.table(PROGRESS);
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
        return positionIn(progress);
    }

    private static long positionIn(Table progress) {
        return progress.get(new Tuple()).map(Fields::number).orElse(0L);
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
            progress.put(new Tuple(), new Tuple().add(position));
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
        switch (change) {
            case Version version -> {
                if (owns(version.id().object())) {
                    attributes.add(version);
                }
                link(version.used(), version.id(), used);
            }
            case Run run -> {
                if (owns(run.id())) {
                    attributes.add(run);
                }
                if (run.outcome() == Run.Outcome.RAN && sharding.ownerOf(run.key()) == number) {
                    attributes.addResult(run);
                }
                link(run.inputs(), Users.idOf(run), used);
                link(List.of(run.process()), Users.idOf(run), used);
            }
            case Change.Annotated annotated when owns(annotated.version().object()) -> attributes.add(annotated);
            case Change.Condemned condemned -> pieces.remove(condemned.packs());
            default -> {}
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

    private <Q, A> List<A> gather(List<Q> questions, BiConsumer<Q, List<A>> answer) {
        return database.read(() -> {
            List<A> answers = new ArrayList<>();
            questions.forEach(question -> answer.accept(question, answers));
            return answers;
        });
    }

    private boolean owns(UUID id) {
        return sharding.ownerOf(id) == number;
    }

    @Override
    public List<Location> locate(List<Digest> digests) {
        return gather(digests, (digest, found) -> pieces.find(digest).ifPresent(found::add));
    }

    @Override
    public List<Version> versions(List<Span> spans) {
        return gather(spans, (span, found) -> found.addAll(attributes.versions(span)));
    }

    @Override
    public List<Run> runs(List<UUID> ids) {
        return gather(ids, (id, found) -> attributes.run(id).ifPresent(found::add));
    }

    @Override
    public Optional<UUID> result(Digest key) {
        return attributes.result(key);
    }

    @Override
    public List<Use> usedBy(List<VersionId> versions) {
        return gather(versions, (used, uses) -> attributes.usedBy(used).forEach(user -> uses.add(new Use(used, user))));
    }

    @Override
    public Attributes attributes(VersionId version) {
        return database.read(() -> attributes.attributes(version));
    }

    @Override
    public List<UUID> everPassing(List<Condition> conditions) {
        Set<UUID> objects = attributes.everPassing(conditions.getFirst());
        conditions.stream().skip(1).forEach(condition -> objects.retainAll(attributes.everPassing(condition)));
        return List.copyOf(objects);
    }

    @Override
    public List<VersionId> passing(List<VersionId> versions, List<Condition> conditions) {
        return database.read(() -> versions.stream()
                .filter(version -> conditions.stream()
                        .allMatch(condition -> condition.test(attributes.value(version, condition.key()))))
                .toList());
    }

    @Override
    public Reach reach(List<VersionId> starts, Set<Name> folders) {
        return database.read(() -> feeds.from(starts, folders, position()));
    }

    @Override
    public IndexPrint print() {
        return IndexPrint.of(database, own -> positionIn(own.table(PROGRESS)));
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
