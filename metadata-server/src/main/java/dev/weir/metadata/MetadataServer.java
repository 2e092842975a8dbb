package dev.weir.metadata;

import dev.weir.objects.Change;
import dev.weir.objects.Commit;
import dev.weir.objects.Content;
import dev.weir.objects.Decoder;
import dev.weir.objects.Encoder;
import dev.weir.objects.Entry;
import dev.weir.objects.FolderPin;
import dev.weir.objects.Lineage;
import dev.weir.objects.Name;
import dev.weir.objects.Pin;
import dev.weir.objects.Version;
import dev.weir.objects.WeirException;
import dev.weir.osd.Targets;
import dev.weir.osd.Upload;
import dev.weir.versioning.Draft;
import dev.weir.versioning.Namespace;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;

/**
 * One project's commits and names. Any number of these, in any number of processes, may share a journal: each catches
 * up before it reads, and a commit that loses the race for the journal's end is drafted again.
 */
public final class MetadataServer implements AutoCloseable {
    private static final int COMMITS_A_BATCH = 1000;

    private final Journal journal;
    private final Catalogue catalogue;
    private final Targets targets;
    private final Clock clock;

    /** Opens the catalogue, and brings it and the targets up to the journal's end, from nothing if need be. */
    public MetadataServer(Journal journal, Path catalogueFile, Targets targets, Clock clock) {
        this.journal = journal;
        this.targets = targets;
        this.clock = clock;
        this.catalogue = new Catalogue(catalogueFile, targets);
        try {
            follow(catalogue.commits.cursor(targets.position()));
        } catch (RuntimeException e) {
            catalogue.close();
            throw e;
        }
    }

    /** The names as of the latest commit of any process. */
    public Snapshot latest() {
        return at(follow(catalogue.commits.end()).position());
    }

    /** The names as of a commit that this server has seen. */
    public Snapshot at(long position) {
        return new Snapshot(catalogue.names, position);
    }

    /**
     * Commits what {@code drafting} asks for, all or nothing, with the content in {@code upload}. The function may be
     * called more than once, and only its last call counts. A draft with no changes makes no commit.
     */
    public <T> T commit(String author, String message, Upload upload, Function<Draft, T> drafting) {
        // The bulk of the content becomes durable outside the lock. A draft may add a little more.
        upload.flush();
        synchronized (this) {
            while (true) {
                Journal.Cursor head = follow(catalogue.commits.end());
                Draft draft = new Draft(new Head(catalogue, head.position()));
                T result = drafting.apply(draft);
                if (draft.changes().isEmpty()) {
                    return result;
                }
                requireContent(draft, upload);
                List<UUID> packs = upload.flush();
                Instant now = clock.instant().truncatedTo(ChronoUnit.MILLIS);
                Commit commit =
                        new Commit(new Commit.Header(draft.number(), now, author, message), packs, draft.changes());
                Optional<Journal.Cursor> end = journal.append(head, Encoder.encode(commit));
                if (end.isPresent()) {
                    upload.committed(packs);
                    apply(List.of(commit), List.of(end.get()));
                    return result;
                }
            }
        }
    }

    private static void requireContent(Draft draft, Upload upload) {
        for (Change change : draft.changes()) {
            if (change instanceof Version version) {
                Content content = version.entry().content();
                if (content.size() > 0 && !upload.contains(content.digest())) {
                    throw WeirException.damaged("the content of " + version.entry() + " is not in the store");
                }
            }
        }
    }

    private Journal.Cursor follow(Journal.Cursor from) {
        for (Journal.Cursor at = from; ; ) {
            List<Commit> commits = new ArrayList<>();
            List<Journal.Cursor> ends = new ArrayList<>();
            for (Journal.Item item : journal.read(at, COMMITS_A_BATCH)) {
                commits.add(Decoder.commit(item.record()));
                ends.add(item.end());
                at = item.end();
            }
            if (commits.isEmpty()) {
                return at;
            }
            apply(commits, ends);
        }
    }

    /** Targets go first, so that whatever the catalogue names, they have. */
    private void apply(List<Commit> commits, List<Journal.Cursor> ends) {
        targets.apply(commits);
        catalogue.apply(commits, ends);
    }

    /** A whole commit, from the journal. */
    public Commit read(long number) {
        Journal.Cursor before =
                catalogue.commits.cursor(commits().header(number).number() - 1);
        return Decoder.commit(journal.read(before, 1).get(0).record());
    }

    /** The versions that a pin stands for, in name order. */
    public List<Entry> expand(Pin pin) {
        return pin instanceof FolderPin folder ? folder.expand(at(folder.asOf()).within(folder.name())) : pin.listed();
    }

    /** What a name last stood for, even if it has been removed since. */
    public Optional<Namespace.Binding> binding(Name name) {
        return catalogue.names.binding(name);
    }

    /** The last version of an entry's object, which is a later one if that was held and never approved. */
    public Entry newest(Entry accepted) {
        return holds().of(accepted.id().object()).stream()
                .map(hold -> hold.entry().named(accepted.name()))
                .reduce(accepted, (a, b) -> b.version() > a.version() ? b : a);
    }

    /** Whether a name beneath a folder is bound, or was until it was removed. */
    public boolean everBeneath(Name folder) {
        return catalogue.names.everBeneath(folder);
    }

    /** An object's renames and removals, oldest first. */
    public List<Rename> renames(UUID object) {
        return catalogue.names.renames(object);
    }

    public Map<UUID, Name> newNames() {
        return catalogue.names.newNames();
    }

    public Optional<Rename> lastRenameFrom(Name name) {
        return catalogue.names.lastRenameFrom(name);
    }

    public Set<Name> trackedFolders() {
        return catalogue.names.trackedFolders();
    }

    public CommitIndex commits() {
        return catalogue.commits;
    }

    public JobIndex jobs() {
        return catalogue.jobs;
    }

    public HoldIndex holds() {
        return catalogue.holds;
    }

    public RulingIndex rulings() {
        return catalogue.rulings;
    }

    public Targets targets() {
        return targets;
    }

    /** Walks provenance from some versions, across at most {@code depth} runs. */
    public Lineage lineage(List<Entry> origins, Lineage.Direction direction, int depth) {
        return new LineageWalk(this, new UsedBy(catalogue, targets)).from(origins, direction, depth);
    }

    @Override
    public void close() {
        catalogue.close();
    }
}
