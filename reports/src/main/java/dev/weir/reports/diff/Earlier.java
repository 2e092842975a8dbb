package dev.weir.reports.diff;

import dev.weir.client.Revision;
import dev.weir.client.Weir;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import dev.weir.reports.Lookup;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;

/** Finds a file or a folder as it was in an earlier revision, whatever it was called then. */
public record Earlier(Weir weir, Revision then) {
    public Revision.Resolved of(Revision.Resolved now) {
        return now.isFolder() ? folder(now) : file(now.entries().getFirst());
    }

    private Revision.Resolved file(Entry version) {
        Optional<Entry> namesake = new Lookup(then).find(version.name());
        Predicate<Entry> isSameObject =
                entry -> entry.id().object().equals(version.id().object());
        Entry was = namesake.filter(isSameObject)
                .or(() -> weir.log(version.name().toString(), Integer.MAX_VALUE).stream()
                        .map(event -> event.entry().name())
                        .distinct()
                        .flatMap(name -> then.within(name).stream())
                        .filter(isSameObject)
                        .findFirst())
                .or(() -> namesake)
                .orElseThrow(() -> absent(version.name()));
        return new Revision.Resolved(was.name(), List.of(was));
    }

    private Revision.Resolved folder(Revision.Resolved now) {
        Name name = now.name().isRoot() || !then.within(now.name()).isEmpty() ? now.name() : formerName(now);
        return then.resolve(name.isRoot() ? "." : name.toString());
    }

    /** A folder has no id. It was the one, now gone, in which one of its files had the same place. */
    private Name formerName(Revision.Resolved folder) {
        Map<UUID, Name> names = new HashMap<>();
        folder.entries().forEach(entry -> names.put(entry.id().object(), entry.name()));
        Revision latest = weir.latest();
        return then.within(Name.ROOT).stream()
                .flatMap(old -> Optional.ofNullable(names.get(old.id().object()))
                        .flatMap(now -> counterpart(folder.name(), now, old.name()))
                        .stream())
                .distinct()
                .filter(former -> latest.within(former).isEmpty())
                .findFirst()
                .orElseThrow(() -> absent(folder.name()));
    }

    /** What is to {@code old} as {@code folder} is to {@code now}. */
    private static Optional<Name> counterpart(Name folder, Name now, Name old) {
        if (now.equals(folder)) {
            return Optional.of(old);
        }
        return now.fileName().equals(old.fileName())
                ? counterpart(folder, now.parent(), old.parent())
                : Optional.empty();
    }

    private WeirException absent(Name name) {
        return WeirException.notFound(name + " did not exist as of commit " + then.commit());
    }
}
