package dev.weir.node;

import dev.weir.metadata.MetadataServer;
import dev.weir.metadata.Rename;
import dev.weir.metadata.Snapshot;
import dev.weir.objects.Entry;
import dev.weir.objects.Kind;
import dev.weir.objects.Name;
import dev.weir.objects.Run;
import dev.weir.objects.Version;
import dev.weir.objects.VersionId;
import dev.weir.objects.WeirException;
import dev.weir.objects.search.Page;
import dev.weir.objects.search.Query;
import dev.weir.osd.Shard;
import dev.weir.versioning.Moment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Walks the names in order, and asks each object's own target about its attributes. */
final class Search {
    private static final int BATCH = 500;

    /** Up to this many objects are looked up, and more are met on a walk of the names. */
    private static final int FEW = 2000;

    private final MetadataServer server;
    private final Snapshot snapshot;
    private final Query query;

    private final Set<Kind> kinds;
    private final long since;
    private final long until;
    private final Map<Long, String> authors = new HashMap<>();
    /** The only objects worth asking about. Finding them is left until a first batch has not filled the page. */
    private @Nullable Set<UUID> candidates;

    Search(MetadataServer server, Snapshot snapshot, Query query) {
        this.server = server;
        this.snapshot = snapshot;
        this.query = query;

        this.kinds = filter(Query.Filter.KIND).map(Search::kind).orElse(Set.of(Kind.SOURCE, Kind.DERIVED));
        this.since = filter(Query.Filter.SINCE)
                .map(text -> server.commits().firstFrom(Moment.parseStart(text, query.zone())))
                .orElse(0L);
        this.until = filter(Query.Filter.UNTIL)
                .map(text -> server.commits().lastBy(Moment.parse(text, query.zone())))
                .orElse(Long.MAX_VALUE);
    }

    private Optional<String> filter(Query.Filter filter) {
        return Optional.ofNullable(query.filters().get(filter));
    }

    private static Set<Kind> kind(String text) {
        return Set.of(Stream.of(Kind.values())
                .filter(kind -> kind.name().equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> WeirException.invalid(
                        "the kinds are source, derived, process and workflow, not '" + text + "'")));
    }

    /** A place in the answer is {@code NAME@N}: the newest version of that name that is still to be looked at. */
    Page<Entry> page(String from, int limit) {
        int at = from.lastIndexOf('@');
        String start = from.substring(0, Math.max(0, at));
        int newest = from.matches(".*@[0-9]{1,9}") ? Integer.parseInt(from.substring(at + 1)) : Integer.MAX_VALUE;
        List<Entry> found = new ArrayList<>();
        for (List<Entry> batch = snapshot.from(Name.ROOT, start, Math.min(BATCH - 1, limit) + 1); !batch.isEmpty(); ) {
            found.addAll(versionsOf(batch, start, newest));
            if (found.size() > limit) {
                return new Page<>(found.subList(0, limit), found.get(limit).toString());
            }
            batch = headsFrom(batch.getLast().name() + "\u0001");
        }
        return new Page<>(found, "");
    }

    /** The next entries to look at; none at the end. */
    private List<Entry> headsFrom(String start) {
        if (candidates == null && !query.conditions().isEmpty()) {
            candidates = server.targets().everPassing(query.conditions());
        }
        return candidates == null || candidates.size() > FEW
                ? snapshot.from(Name.ROOT, start, BATCH)
                : snapshot.among(namesOf(candidates), start);
    }

    /** Every name that these objects have had. */
    private List<Name> namesOf(Set<UUID> objects) {
        return Stream.concat(
                        server
                                .targets()
                                .versions(objects.stream()
                                        .map(object -> new Shard.Span(object, 1, 1))
                                        .toList())
                                .stream()
                                .map(first -> first.entry().name()),
                        objects.stream()
                                .flatMap(object -> server.renames().of(object).stream())
                                .map(Rename::to)
                                .filter(Objects::nonNull))
                .toList();
    }

    /** The versions of some names that pass. Those of the name {@code start} go no higher than {@code newest}. */
    private List<Entry> versionsOf(List<Entry> heads, String start, int newest) {
        Map<UUID, Name> names = new LinkedHashMap<>();
        List<Shard.Span> spans = new ArrayList<>();
        for (Entry head : heads) {
            String name = head.name().toString();
            UUID object = head.id().object();
            if ((candidates == null || candidates.contains(object))
                    && query.words().stream().allMatch(name.toLowerCase(Locale.ROOT)::contains)) {
                names.put(object, head.name());
                spans.add(new Shard.Span(
                        object,
                        query.everyVersion() ? 1 : head.version(),
                        name.equals(start) ? Math.min(newest, head.version()) : head.version()));
            }
        }
        Map<UUID, List<Version>> passed = passing(server.targets().versions(spans)).stream()
                .collect(Collectors.groupingBy(version -> version.id().object()));
        List<Entry> found = new ArrayList<>();
        names.forEach((object, name) -> passed.getOrDefault(object, List.of())
                .forEach(version -> found.add(version.entry().named(name))));
        return found;
    }

    private List<Version> passing(List<Version> all) {
        List<Version> versions =
                new ArrayList<>(all.stream().filter(this::passes).toList());
        filter(Query.Filter.PROCESS).ifPresent(step -> {
            Map<UUID, Run> runs = server.targets().makersOf(versions);
            runs.values().removeIf(run -> !run.job().step().equals(step));
            versions.removeIf(version -> !runs.containsKey(version.generatedBy()));
        });
        if (!query.conditions().isEmpty()) {
            Set<VersionId> passed =
                    server.targets().passing(versions.stream().map(Version::id).toList(), query.conditions());
            versions.removeIf(version -> !passed.contains(version.id()));
        }
        return versions;
    }

    private boolean passes(Version version) {

        return kinds.contains(version.entry().kind())
                && version.commit() >= since
                && version.commit() <= until
                && filter(Query.Filter.AUTHOR)
                        .map(authors.computeIfAbsent(
                                version.commit(),
                                commit -> server.commits().header(commit).author())::equalsIgnoreCase)
                        .orElse(true);
    }
}
