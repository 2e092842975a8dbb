package dev.weir.metadata;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.objects.Change;
import dev.weir.objects.Entry;
import dev.weir.objects.Hold;
import dev.weir.objects.Kind;
import dev.weir.objects.Name;
import dev.weir.objects.Version;
import dev.weir.sqlite.Database;
import dev.weir.sqlite.Fields;
import dev.weir.sqlite.Scan;
import dev.weir.sqlite.Table;
import dev.weir.sqlite.Tuple;
import dev.weir.versioning.Namespace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * What each name stands for, now and at every earlier commit. The present has a table of its own, so reading it costs
 * the same however long the history is.
 */
final class NameIndex {
    /** The commits during which a name stood for an entry; {@code until} is the first at which it did not. */
    record Span(Entry entry, long since, long until) {}

    /** The last that happened to a name. One that is not {@code live} was removed, or has {@code moved} away. */
    private record Latest(Entry entry, long since, boolean live, boolean moved) {}

    private static final List<Kind> KINDS = List.of(Kind.values());

    private final Database database;
    /** Name: since, live, moved, entry. */
    private final Table latest;
    /** Name and since: until, entry. */
    private final Table past;

    /** The commit at which a name was first used, and the name. */
    private final Table births;

    private final Table workflowNames;
    private final Table trackedFolders;

    NameIndex(Database database) {
        this.database = database;
        latest = database.table('n');
        past = database.table('p');
        births = database.table('B');
        workflowNames = database.table('w');
        trackedFolders = database.table('t');
    }

    void apply(Change change, long commit) {
        switch (change) {
            case Version version when version.hold() == null -> bind(version.entry(), commit);
            case Change.Settled settled
            when settled.outcome() == Hold.Outcome.APPROVED -> bind(settled.entry(), commit);
            case Change.Removed removed -> set(new Latest(removed.entry(), commit, false, false));
            case Change.Moved moved -> {
                set(new Latest(moved.from(), commit, false, true));
                bind(moved.from().named(moved.to()), commit);
            }
            case Change.Tracked tracked when tracked.tracked() -> trackedFolders.add(keyOf(tracked.folder()));
            case Change.Tracked tracked -> trackedFolders.remove(keyOf(tracked.folder()));
            default -> {}
        }
    }

    private void bind(Entry entry, long commit) {
        set(new Latest(entry, commit, true, false));
        if (entry.name().isWorkflowFile()) {
            workflowNames.add(keyOf(entry.name()));
        }
    }

    private void set(Latest now) {
        Name name = now.entry.name();
        Tuple value = new Tuple().add(now.since).add(now.live).add(now.moved);
        Latest before = latest.put(keyOf(name), withEntry(value, now.entry))
                .map(row -> latest(name, row))
                .orElse(null);
        if (before == null) {
            births.add(new Tuple().add(now.since).add(name));
        } else if (before.live && before.since < now.since) {
            past.put(keyOf(name).add(before.since), withEntry(new Tuple().add(now.since), before.entry));
        }
    }

    Optional<Namespace.Binding> binding(Name name) {
        return latest(name).filter(last -> !last.moved).map(last -> new Namespace.Binding(last.entry, last.live));
    }

    Optional<Span> span(Name name, long at) {
        return database.read(() -> latest(name).flatMap(last -> span(last, at)));
    }

    private Optional<Span> span(Latest last, long at) {
        if (last.since <= at) {
            return last.live ? Optional.of(new Span(last.entry, last.since, Long.MAX_VALUE)) : Optional.empty();
        }
        Name name = last.entry.name();
        return past.under(keyOf(name))
                .through(keyOf(name).add(at))
                .backwards()
                .first(row -> {
                    long since = row.number();
                    long until = row.number();
                    return new Span(entry(name, row), since, until);
                })
                .filter(span -> span.until > at);
    }

    List<Entry> beneath(Name folder, long at) {
        List<Entry> entries = new ArrayList<>(from(folder, "", Long.MAX_VALUE, at));
        entries.sort((a, b) -> a.name().compareTo(b.name()));
        return entries;
    }

    /**
     * The first few entries beneath a folder whose names do not sort before {@code start}, by their code points. Once
     * it has passed over more names than the project had at that commit, it looks those up instead.
     */
    List<Entry> from(Name folder, String start, long limit, long at) {
        Scan born = births.all().through(new Tuple().add(at)).skipping(Long.BYTES);
        Scan rows = latestBeneath(folder).from(new Tuple().start(start));
        return born.read(allowance -> rows.read(all -> walk(all.iterator(), allowance.iterator(), limit, at)))
                .orElseGet(() -> among(born.list(Fields::name), start, at).stream()
                        .filter(entry -> entry.name().parent().isWithin(folder))
                        .limit(limit)
                        .toList());
    }

    /** Nothing if the allowance runs out, of which each name that is passed over takes one. */
    private Optional<List<Entry>> walk(Iterator<Fields> rows, Iterator<?> allowance, long limit, long at) {
        List<Entry> entries = new ArrayList<>();
        while (entries.size() < limit && rows.hasNext()) {
            Fields row = rows.next();
            Optional<Span> span = span(latest(row.name(), row), at);
            if (span.isPresent()) {
                entries.add(span.get().entry);
            } else if (allowance.hasNext()) {
                allowance.next();
            } else {
                return Optional.empty();
            }
        }
        return Optional.of(entries);
    }

    /** The entries of those names that do not sort before {@code start}, in the order of {@link #from}. */
    List<Entry> among(Collection<Name> names, String start, long at) {
        NavigableMap<byte[], Name> sorted = new TreeMap<>(Arrays::compareUnsigned);
        names.forEach(name -> sorted.put(name.toString().getBytes(UTF_8), name));
        return database.read(() -> sorted.tailMap(start.getBytes(UTF_8)).values().stream()
                .flatMap(name -> span(name, at).stream())
                .map(Span::entry)
                .toList());
    }

    List<Entry> workflowFiles(long at) {
        List<Entry> files = new ArrayList<>();
        for (Name name : workflowNames.all().list(Fields::name)) {
            span(name, at).ifPresent(span -> files.add(span.entry));
        }
        return files;
    }

    boolean everBeneath(Name folder) {
        return latestBeneath(folder).read(rows -> rows.anyMatch(row -> !latest(row.name(), row).moved));
    }

    Set<Name> trackedFolders() {
        return new HashSet<>(trackedFolders.all().list(Fields::name));
    }

    private Scan latestBeneath(Name folder) {
        return latest.startingWith(folder.isRoot() ? "" : folder + "/");
    }

    private Optional<Latest> latest(Name name) {
        return latest.get(keyOf(name)).map(row -> latest(name, row));
    }

    private static Latest latest(Name name, Fields row) {
        long since = row.number();
        boolean live = row.flag();
        boolean moved = row.flag();
        return new Latest(entry(name, row), since, live, moved);
    }

    private static Tuple keyOf(Name name) {
        return new Tuple().add(name);
    }

    private static Tuple withEntry(Tuple value, Entry entry) {
        return value.add(entry.id()).add(KINDS.indexOf(entry.kind())).add(entry.content());
    }

    private static Entry entry(Name name, Fields row) {
        return new Entry(name, row.version(), KINDS.get((int) row.number()), row.content());
    }
}
