package dev.weir.osd;

import dev.weir.content.Pack;
import dev.weir.objects.Change;
import dev.weir.objects.Commit;
import dev.weir.objects.Entry;
import dev.weir.objects.Pin;
import dev.weir.objects.Run;
import dev.weir.objects.Version;
import dev.weir.objects.VersionId;
import dev.weir.objects.WeirException;
import dev.weir.sqlite.Database;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;

/** One target: an SQLite file that holds the part of each commit which falls into its shards. */
final class Target implements AutoCloseable {
    private static final String SCHEMA = """
            CREATE TABLE progress (position INTEGER NOT NULL);
            INSERT INTO progress VALUES (0);
            """;

    final PieceIndex pieces;
    final AttributeIndex attributes;

    private final Database database;
    private final Shards shards;
    private final int number;

    Target(Path file, Shards shards, int number) {
        this.database = Database.open(file, SCHEMA + PieceIndex.SCHEMA + AttributeIndex.SCHEMA);
        this.pieces = new PieceIndex(database);
        this.attributes = new AttributeIndex(database);
        this.shards = shards;
        this.number = number;
    }

    /** The last commit that it has. */
    long position() {
        return database.number("SELECT position FROM progress");
    }

    /** Applies consecutive commits in one transaction, and passes over those that it has already. */
    void apply(List<Commit> commits, Function<UUID, List<Pack.Slot>> contents) {
        database.transaction(() -> {
            long position = position();
            for (Commit commit : commits) {
                if (commit.number() > position + 1) {
                    throw WeirException.damaged("target " + number + " lacks commit " + (position + 1)
                            + ": the store's index folder changed while it was open. Run the command again");
                }
                if (commit.number() > position) {
                    commit.packs().forEach(pack -> index(pack, contents.apply(pack)));
                    commit.changes().forEach(this::apply);
                    position++;
                }
            }
            database.update("UPDATE progress SET position = ?", position);
        });
    }

    private void index(UUID pack, List<Pack.Slot> slots) {
        for (Pack.Slot slot : slots) {
            if (shards.ownerOf(slot.digest()) == number) {
                pieces.add(pack, slot);
            }
        }
    }

    private void apply(Change change) {
        if (change instanceof Version version) {
            if (owns(version.id().object())) {
                attributes.add(version);
            }
            link(version.used(), version.id());
        } else if (change instanceof Run run) {
            if (owns(run.id())) {
                attributes.add(run);
            }
            if (run.outcome() == Run.Outcome.RAN && shards.ownerOf(run.key()) == number) {
                attributes.addResult(run);
            }
            link(run.inputs(), Users.idOf(run));
            link(List.of(run.process()), Users.idOf(run));
        } else if (change instanceof Change.Annotated annotated
                && owns(annotated.version().object())) {
            attributes.add(annotated);
        }
    }

    private void link(List<Pin> used, VersionId user) {
        for (Pin pin : used) {
            for (Entry entry : pin.listed()) {
                if (owns(entry.id().object())) {
                    attributes.addUse(entry.id(), user);
                }
            }
        }
    }

    private boolean owns(UUID id) {
        return shards.ownerOf(id) == number;
    }

    @Override
    public void close() {
        database.close();
    }
}
