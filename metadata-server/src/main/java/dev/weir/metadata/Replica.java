package dev.weir.metadata;

import static java.util.Objects.requireNonNull;

import dev.weir.objects.Commit;
import dev.weir.objects.Decoder;
import dev.weir.objects.Encoder;
import dev.weir.osd.Backlog;
import dev.weir.osd.Shards;
import dev.weir.sqlite.DatabaseException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Keeps the catalogue and the targets in step with the journal. */
final class Replica implements Backlog {
    private static final int COMMITS_A_BATCH = 1000;

    private final Journal journal;
    private final Catalogue catalogue;
    private final Shards shards;

    Replica(Journal journal, Catalogue catalogue, Shards shards) {
        this.journal = journal;
        this.catalogue = catalogue;
        this.shards = shards;
    }

    /** Applies what others have committed, and gives the journal's end. */
    Journal.Cursor follow() {
        for (Journal.Cursor at = catalogue.commits.end(); ; ) {
            List<Journal.Item> items = journal.read(at, COMMITS_A_BATCH);
            if (items.isEmpty()) {
                return at;
            }
            apply(decode(items), items.stream().map(Journal.Item::end).toList());
            at = items.getLast().end();
        }
    }

    /** Says no if the journal no longer ends at {@code head}. */
    boolean append(Journal.Cursor head, List<Commit> commits) {
        List<byte[]> records = new ArrayList<>();
        for (Commit commit : commits) {
            records.add(Encoder.encode(commit));
        }
        List<Journal.Cursor> ends = journal.append(head, records);
        if (ends.isEmpty()) {
            return false;
        }
        try {
            apply(commits, ends);
        } catch (DatabaseException e) {
            throw new UncheckedIOException(new IOException(
                    "the commit is stored, but an index could not take it yet: "
                            + requireNonNull(e.getCause()).getMessage(),
                    e));
        }
        return true;
    }

    /** Targets go first, so that whatever the catalogue names, they answer for. */
    private void apply(List<Commit> commits, List<Journal.Cursor> ends) {
        shards.apply(commits);
        catalogue.apply(commits, ends);
    }

    Commit read(long number) {
        return after(catalogue.commits.header(number).number() - 1, 1).getFirst();
    }

    @Override
    public long position() {
        return catalogue.commits.end().position();
    }

    @Override
    public List<Commit> after(long position) {
        return after(position, COMMITS_A_BATCH);
    }

    List<Commit> after(long position, int limit) {
        return decode(journal.read(catalogue.commits.cursor(position), limit));
    }

    private static List<Commit> decode(List<Journal.Item> items) {
        List<Commit> commits = new ArrayList<>();
        for (Journal.Item item : items) {
            commits.add(Decoder.commit(item.record()));
        }
        return commits;
    }
}
