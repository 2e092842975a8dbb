package dev.weir.metadata;

import dev.weir.content.PieceSource;
import dev.weir.objects.Change;
import dev.weir.objects.Commit;
import dev.weir.osd.IndexPrint;
import dev.weir.sqlite.Database;
import java.nio.file.Path;
import java.util.List;

/** The metadata server's own index, in one SQLite file. Each commit reaches all of its parts in one transaction. */
final class Catalogue implements AutoCloseable {
    /** Raised with any change to what a part keeps. */
    private static final int LAYOUT = 2;

    final NameIndex names;
    final RenameIndex renames;
    final JobIndex jobs;
    final CommitIndex commits;
    final FolderUseIndex folderUses;
    final HoldIndex holds;
    final RulingIndex rulings;
    final ErasureIndex erasures;

    private final Database database;

    Catalogue(Path file, PieceSource store) {
        database = Database.open(file, LAYOUT);
        names = new NameIndex(database);
        renames = new RenameIndex(database);
        jobs = new JobIndex(database);
        commits = new CommitIndex(database);
        folderUses = new FolderUseIndex(database);
        holds = new HoldIndex(database, store);
        rulings = new RulingIndex(database);
        erasures = new ErasureIndex(database);
    }

    /** Applies consecutive commits, each of which ends at its cursor. Those that it has already are passed over. */
    void apply(List<Commit> batch, List<Journal.Cursor> ends) {
        database.transaction(() -> {
            long position = commits.end().position();
            for (int i = 0; i < batch.size(); i++) {
                if (batch.get(i).number() > position) {
                    apply(batch.get(i), ends.get(i));
                }
            }
        });
    }

    private void apply(Commit commit, Journal.Cursor end) {
        commits.add(commit, end);
        for (Change change : commit.changes()) {
            names.apply(change, commit.number());
            renames.apply(change, commit.number());
            jobs.apply(change);
            commits.apply(change);
            folderUses.apply(change);
            holds.apply(change, commit.number());
            rulings.apply(change);
            erasures.apply(change, commit.number());
        }
    }

    IndexPrint print() {
        return IndexPrint.of(database, own -> new CommitIndex(own).end().position());
    }

    void replaceWith(Path file) {
        database.replaceWith(file);
    }

    @Override
    public void close() {
        database.close();
    }
}
