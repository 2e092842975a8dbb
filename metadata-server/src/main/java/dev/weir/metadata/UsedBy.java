package dev.weir.metadata;

import dev.weir.objects.FolderPin;
import dev.weir.objects.Name;
import dev.weir.objects.Pin;
import dev.weir.objects.Run;
import dev.weir.objects.Version;
import dev.weir.objects.VersionId;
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
import java.util.Set;
import java.util.UUID;

/** Finds who used a version: by its own links on its target, or as one of the files of a folder. */
final class UsedBy {
    /** The runs, and the process and workflow versions, that used a version. */
    record Found(Collection<Run> runs, Collection<Version> versions) {}

    private final Catalogue catalogue;
    private final Targets targets;
    // A run over a folder is met once for each of its files.
    private final Map<UUID, Run> runs = new HashMap<>();
    private final IdentityHashMap<FolderPin, Set<Name>> exceptions = new IdentityHashMap<>();

    UsedBy(Catalogue catalogue, Targets targets) {
        this.catalogue = catalogue;
        this.targets = targets;
    }

    Found of(VersionId id) {
        Map<UUID, Run> usingRuns = new HashMap<>();
        Map<VersionId, Version> usingVersions = new HashMap<>();
        Users direct = targets.usedBy(id);
        direct.runs().forEach(run -> usingRuns.put(run, run(run)));
        direct.versions().forEach(version -> usingVersions.put(version, targets.version(version)));
        for (NameIndex.Span span : spans(targets.version(id))) {
            Users ofFolders = catalogue.folderUses.during(span);
            for (UUID run : ofFolders.runs()) {
                if (covers(run(run).inputs(), span)) {
                    usingRuns.put(run, run(run));
                }
            }
            for (VersionId user : ofFolders.versions()) {
                Version version = targets.version(user);
                if (covers(version.used(), span)) {
                    usingVersions.put(user, version);
                }
            }
        }
        return new Found(
                usingRuns.values().stream()
                        .sorted(Comparator.comparingLong(Run::commit)
                                .thenComparing(run -> run.job().toString()))
                        .toList(),
                usingVersions.values().stream()
                        .sorted(Comparator.comparingLong(Version::commit))
                        .toList());
    }

    Run run(UUID id) {
        return runs.computeIfAbsent(id, targets::run);
    }

    /** When the version went by which name. */
    private List<NameIndex.Span> spans(Version version) {
        List<NameIndex.Span> spans = new ArrayList<>();
        long accepted = version.hold() == null
                ? version.commit()
                : catalogue.holds.find(version.id()).orElseThrow().settled();
        catalogue.names.span(version.entry().name(), accepted).ifPresent(spans::add);
        for (Rename rename : catalogue.names.renames(version.id().object())) {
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
