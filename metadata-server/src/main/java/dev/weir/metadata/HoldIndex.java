package dev.weir.metadata;

import static java.util.Objects.requireNonNull;

import dev.weir.content.ContentReader;
import dev.weir.content.PieceSource;
import dev.weir.objects.Change;
import dev.weir.objects.Content;
import dev.weir.objects.Decoder;
import dev.weir.objects.Encoder;
import dev.weir.objects.Guids;
import dev.weir.objects.Hold;
import dev.weir.objects.Version;
import dev.weir.objects.VersionId;
import dev.weir.objects.WeirException;
import dev.weir.sqlite.Database;
import dev.weir.sqlite.Fields;
import dev.weir.sqlite.Scan;
import dev.weir.sqlite.Table;
import dev.weir.sqlite.Tuple;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** Every version that has been held, and what became of it. There are few. */
public final class HoldIndex {

    private record Row(Hold.Outcome outcome, long settled, Version version) {
        static Row read(Fields row) {
            return new Row(Hold.Outcome.valueOf(row.text()), row.number(), Decoder.version(row.rest()));
        }
    }

    /** A version's id: row. */
    private final Table holds;

    private final PieceSource store;
    private final Map<Content, String> reasons = new ConcurrentHashMap<>();

    HoldIndex(Database database, PieceSource store) {
        this.holds = database.table('h');

        this.store = store;
    }

    void apply(Change change, long commit) {
        if (change instanceof Version version && version.hold() != null) {
            put(new Row(Hold.Outcome.OPEN, 0, version));
        } else if (change instanceof Change.Settled settled) {
            Row held = Row.read(holds.get(new Tuple().add(settled.entry().id())).orElseThrow());
            put(new Row(settled.outcome(), commit, held.version));
        }
    }

    private void put(Row row) {
        holds.put(
                new Tuple().add(row.version.id()),
                new Tuple().add(row.outcome.name()).add(row.settled).end(Encoder.encode(row.version)));
    }

    /** A lost reason must not make the project unusable. */
    private String reason(Content text) {
        try {
            return reasons.computeIfAbsent(text, _ -> ContentReader.text(store, text, "the reason"));
        } catch (WeirException e) {
            if (e.problem() == WeirException.Problem.UNAVAILABLE) {
                throw e;
            }
            return String.valueOf(e.getMessage());
        }
    }

    /** Oldest first. */
    public List<Hold> all() {
        return select(holds.all().skipping(Guids.BYTES + Integer.BYTES));
    }

    /** An object's holds, oldest first. */
    public List<Hold> of(UUID object) {
        return select(holds.under(new Tuple().add(object)).skipping(Integer.BYTES));
    }

    public Optional<Hold> find(VersionId version) {
        return of(version.object()).stream()
                .filter(hold -> hold.entry().id().equals(version))
                .findFirst();
    }

    public List<Hold> openAt(long position) {
        List<Hold> open = all();
        open.removeIf(hold -> !hold.wasOpenAt(position));
        return open;
    }

    /** Reasons are read once the database is free again, since they may lie on another machine. */
    private List<Hold> select(Scan scan) {
        List<Hold> found = new ArrayList<>();
        for (Row row : scan.list(Row::read)) {
            found.add(new Hold(
                    row.version.entry(),
                    reason(requireNonNull(row.version.hold())),
                    row.version.commit(),
                    row.outcome,
                    row.settled));
        }
        found.sort(Comparator.comparingLong(Hold::commit)
                .thenComparing(hold -> hold.entry().name()));
        return found;
    }
}
