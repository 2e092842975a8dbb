package dev.weir.node;

import dev.weir.client.Event;
import dev.weir.metadata.ErasureIndex;
import dev.weir.metadata.MetadataServer;
import dev.weir.metadata.Rename;
import dev.weir.objects.Change;
import dev.weir.objects.Commit;
import dev.weir.objects.Entry;
import dev.weir.objects.Hold;
import dev.weir.objects.Name;
import dev.weir.objects.Run;
import dev.weir.objects.Version;
import dev.weir.versioning.Reference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Puts a log together: an object's from its target, and a folder's from the journal. */
final class History {
    private final MetadataServer server;
    private final Names names;
    private final Map<UUID, Run> runs = new HashMap<>();

    History(Names names) {
        this.server = names.server();
        this.names = names;
    }

    List<Event> of(String text, int limit) {
        List<Reference> readings = Reference.readings(text);
        for (Reference reading : readings) {
            Name name = reading.name();
            Optional<Entry> last = names.last(name);
            boolean wasFolder = name.isRoot()
                    || (name.isData() && names.snapshot().find(name).isEmpty() && server.everBeneath(name));
            if (wasFolder && reading.version() == 0) {
                return ofFolder(name, limit);
            }
            if (last.isPresent()) {
                return ofObject(
                        reading.version() == 0 ? server.newest(last.get()) : names.file(text),
                        reading.version() == 0,
                        limit);
            }
        }
        throw names.notFound(readings);
    }

    /** From {@code newest} back. If it is the object's latest, what has happened to its name since is included. */
    private List<Event> ofObject(Entry newest, boolean latest, int limit) {
        List<Event> events = new ArrayList<>();
        List<Version> versions = server.targets()
                .versions(newest.id().object(), Math.max(0, newest.version() - limit) + 1, newest.version());
        for (Rename rename : server.renames().of(newest.id().object())) {
            if (latest
                    || (!versions.isEmpty()
                            && rename.commit() < versions.getFirst().commit())) {

                server.at(rename.commit() - 1)
                        .find(rename.from())
                        .ifPresent(entry -> events.add(renamed(entry, rename.to(), header(rename.commit()))));
            }
        }
        for (Hold hold : server.holds().of(newest.id().object())) {
            if (!hold.isOpen() && hold.entry().version() <= newest.version()) {
                settled(hold.entry(), hold.outcome(), header(hold.settled())).ifPresent(events::add);
            }
        }
        runs.putAll(server.targets().makersOf(versions));
        for (ErasureIndex.Erasure erasure : server.erasures().of(newest.id().object())) {
            if (erasure.change().version().version() <= newest.version()) {
                erased(erasure.change(), header(erasure.commit())).ifPresent(events::add);
            }
        }
        versions.forEach(version -> events.add(added(version, header(version.commit()))));
        events.removeIf(event -> event.commit().number() > names.commit());
        events.sort((a, b) -> Long.compare(b.commit().number(), a.commit().number()));
        return events.subList(0, Math.min(limit, events.size()));
    }

    private List<Event> ofFolder(Name folder, int limit) {
        List<Event> events = new ArrayList<>();
        for (long number = names.commit(); number > 0 && events.size() < limit; number--) {
            int wanted = limit - events.size();
            List<Event> last = server.commits()
                    .ending(number)
                    .map(ending -> eventsOf(ending, folder, wanted))
                    .orElse(List.of());
            events.addAll(last.size() == wanted ? last : eventsOf(server.read(number), folder, wanted));
        }
        return events;
    }

    private List<Event> eventsOf(Commit commit, Name folder, int limit) {
        for (Change change : commit.changes()) {
            if (change instanceof Run run) {
                runs.put(run.id(), run);
            }
        }
        List<Event> events = new ArrayList<>();
        for (int i = commit.changes().size() - 1; i >= 0 && events.size() < limit; i--) {
            event(commit.changes().get(i), commit.header(), folder).ifPresent(events::add);
        }
        return events;
    }

    private Optional<Event> event(Change change, Commit.Header commit, Name folder) {
        return switch (change) {
            case Version version when version.entry().name().isWithin(folder) -> Optional.of(added(version, commit));
            case Change.Removed(Entry entry)
            when entry.name().isWithin(folder) -> Optional.of(renamed(entry, null, commit));
            case Change.Moved(Entry from, Name to)
            when to.isWithin(folder) || from.name().isWithin(folder) -> Optional.of(renamed(from, to, commit));
            case Change.Settled(Entry entry, Hold.Outcome outcome)
            when entry.name().isWithin(folder) -> settled(entry, outcome, commit);
            case Change.Erased erased when erased.version().name().isWithin(folder) -> erased(erased, commit);
            case Run run
            when run.outcome() == Run.Outcome.FAILED && folder.isRoot() -> {
                String note = run.job() + " failed: " + run.execution().failure();
                yield Optional.of(new Event(Event.Type.FAILED, run.process(), commit, note));
            }
            default -> Optional.empty();
        };
    }

    private Event added(Version version, Commit.Header commit) {
        String note = version.note();
        if (version.generatedBy() != null) {
            Run run = runs.computeIfAbsent(version.generatedBy(), server.targets()::run);
            note = switch (run.outcome()) {
                case RECORDED -> "recorded by " + run.job();
                case REUSED -> "reused from " + run.job() + ": " + run.reason();
                case RAN, FAILED -> "made by " + run.job() + ": " + run.reason();
            };
        }
        if (version.hold() != null) {
            Hold hold = server.holds().find(version.id()).orElseThrow();
            note = (hold.isOpen()
                            ? "held: "
                            : "held, then " + hold.outcome().name().toLowerCase(Locale.ROOT) + ": ")
                    + hold.reason();
        }
        return new Event(Event.Type.ADDED, version.entry(), commit, note);
    }

    /** A hold that was replaced needs no line beside that of what replaced it. */
    private static Optional<Event> settled(Entry entry, Hold.Outcome outcome, Commit.Header commit) {
        return switch (outcome) {
            case APPROVED -> Optional.of(new Event(Event.Type.APPROVED, entry, commit, "approved"));
            case REJECTED -> Optional.of(new Event(Event.Type.REJECTED, entry, commit, "rejected"));
            case OPEN, REPLACED -> Optional.empty();
        };
    }

    /** The reason for a hold goes with its version, and needs no line of its own. */
    private static Optional<Event> erased(Change.Erased erased, Commit.Header commit) {
        return erased.why() == Change.Erased.Why.PURGED
                        && !erased.content().equals(erased.version().content())
                ? Optional.empty()
                : Optional.of(new Event(
                        Event.Type.ERASED,
                        erased.version(),
                        commit,
                        erased.why().words()));
    }

    private static Event renamed(Entry entry, @Nullable Name to, Commit.Header commit) {
        return to == null
                ? new Event(Event.Type.REMOVED, entry, commit, "removed")
                : new Event(Event.Type.MOVED, entry, commit, "renamed to " + to);
    }

    private Commit.Header header(long commit) {
        return server.commits().header(commit);
    }
}
