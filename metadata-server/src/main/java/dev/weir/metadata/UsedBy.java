package dev.weir.metadata;

import dev.weir.objects.FolderPin;
import dev.weir.objects.Name;
import dev.weir.objects.Pin;
import dev.weir.objects.Run;
import dev.weir.objects.Version;
import dev.weir.objects.VersionId;
import dev.weir.osd.Shard;
import dev.weir.osd.Targets;
import dev.weir.osd.Users;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Finds who used a version: by its own links on its target, or as one of the files of a folder. It keeps what it has
 * read, so that a walk can ask the targets for a whole layer at once.
 */
final class UsedBy {
    /** The runs, and the process and workflow versions, that used a version. */
    record Found(Collection<Run> runs, Collection<Version> versions) {}

    private final Catalogue catalogue;
    private final Targets targets;
    private final Map<UUID, Run> runs = new HashMap<>();
    private final Map<VersionId, Version> versions = new HashMap<>();
    private final Map<VersionId, Set<VersionId>> links = new HashMap<>();
    private final IdentityHashMap<FolderPin, Set<Name>> exceptions = new IdentityHashMap<>();

    UsedBy(Catalogue catalogue, Targets targets) {
        this.catalogue = catalogue;
        this.targets = targets;
    }

    void fetchVersions(Collection<VersionId> ids) {
        targets.versions(ids.stream()
                        .filter(id -> !versions.containsKey(id))
                        .distinct()
                        .map(Shard.Span::of)
                        .toList())
                .forEach(version -> versions.put(version.id(), version));
    }

    void fetchMakers(List<VersionId> ids) {
        fetchVersions(ids);
        fetchRuns(ids.stream()
                .map(id -> version(id).generatedBy())
                .filter(Objects::nonNull)
                .toList());
    }

    void fetchUsers(List<VersionId> ids) {
        List<VersionId> all = new ArrayList<>();
        for (Shard.Use use : targets.usedBy(ids)) {
            links.computeIfAbsent(use.used(), _ -> new HashSet<>()).add(use.user());
            all.add(use.user());
        }
        Users users = Users.of(all);
        fetchRuns(users.runs());
        fetchVersions(Stream.concat(ids.stream(), users.versions().stream()).toList());
    }

    private void fetchRuns(List<UUID> ids) {
        runs.putAll(targets.runs(
                ids.stream().filter(id -> !runs.containsKey(id)).distinct().toList()));
    }

    Run run(UUID id) {
        return runs.computeIfAbsent(id, targets::run);
    }

    Version version(VersionId id) {
        return versions.computeIfAbsent(id, targets::version);
    }

    /** For a version that {@link #fetchUsers} has been given. */
    Found of(VersionId id) {
        Set<VersionId> all = throughFolders(id);
        all.addAll(links.getOrDefault(id, Set.of()));
        Users users = Users.of(List.copyOf(all));
        return new Found(
                users.runs().stream()
                        .map(this::run)
                        .sorted(Comparator.comparingLong(Run::commit)
                                .thenComparing(run -> run.job().toString()))
                        .toList(),
                users.versions().stream()
                        .map(this::version)
                        .sorted(Comparator.comparingLong(Version::commit))
                        .toList());
    }

    Set<VersionId> throughFolders(VersionId id) {
        Set<VersionId> users = new HashSet<>();
        for (NameIndex.Span span : spans(version(id))) {
            for (VersionId user : catalogue.folderUses.during(span)) {
                if (covers(
                        Users.isRun(user)
                                ? run(user.object()).inputs()
                                : version(user).used(),
                        span)) {
                    users.add(user);
                }
            }
        }
        return users;
    }

    /** When the version went by which name. */
    private List<NameIndex.Span> spans(Version version) {
        List<NameIndex.Span> spans = new ArrayList<>();
        long accepted = version.hold() == null
                ? version.commit()
                : catalogue.holds.find(version.id()).orElseThrow().settled();
        catalogue.names.span(version.entry().name(), accepted).ifPresent(spans::add);
        for (Rename rename : catalogue.renames.of(version.id().object())) {
            if (rename.to() != null) {
                catalogue.names.span(rename.to(), rename.commit()).ifPresent(spans::add);
            }
        }
        spans.removeIf(span -> !span.entry().id().equals(version.id()));
        return spans;
    }

    private boolean covers(List<Pin> pins, NameIndex.Span span) {
        Name name = span.entry().name();
        for (Pin pin : pins) {
            if (pin instanceof FolderPin folder
                    && name.isWithin(folder.name())
                    && folder.asOf() >= span.since()
                    && folder.asOf() < span.until()
                    && !exceptions.computeIfAbsent(folder, UsedBy::exceptionsOf).contains(name)) {
                return true;
            }
        }
        return false;
    }

    private static Set<Name> exceptionsOf(FolderPin folder) {
        Set<Name> names = new HashSet<>(folder.absent());
        folder.changed().forEach(entry -> names.add(entry.name()));
        return names;
    }
}
