package dev.weir.metadata;

import dev.weir.objects.Name;
import dev.weir.objects.VersionId;
import dev.weir.osd.Shard;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/** Finds all that is built on a version. Each target follows its own links, and this routes what is left over. */
final class Descent {
    private final MetadataServer server;
    private final UsedBy usedBy;
    private final Set<Name> usedFolders;

    Descent(MetadataServer server, UsedBy usedBy, Set<Name> usedFolders) {
        this.server = server;
        this.usedBy = usedBy;
        this.usedFolders = usedFolders;
    }

    List<VersionId> from(VersionId origin) {
        Set<UUID> renamed =
                usedFolders.isEmpty() ? Set.of() : server.renames().newNames().keySet();
        Set<VersionId> found = new HashSet<>();
        Set<VersionId> asked = new HashSet<>(Set.of(origin));
        for (List<VersionId> frontier = List.of(origin); !frontier.isEmpty(); ) {
            List<VersionId> next = new ArrayList<>();
            List<VersionId> perhapsInFolders = new ArrayList<>();
            for (Shard.Reach reach : server.targets().reach(frontier, usedFolders)) {
                found.addAll(reach.versions());
                next.addAll(reach.elsewhere());
                reach.folders().forEach(folder -> server.expand(folder).forEach(file -> next.add(file.id())));
                perhapsInFolders.addAll(reach.inFolders());
                if (!renamed.isEmpty()) {
                    reach.versions().stream()
                            .filter(id -> renamed.contains(id.object()))
                            .forEach(perhapsInFolders::add);
                }
            }
            usedBy.fetchVersions(perhapsInFolders);
            perhapsInFolders.forEach(id -> next.addAll(usedBy.throughFolders(id)));
            frontier = next.stream()
                    .filter(id -> !found.contains(id) && asked.add(id))
                    .toList();
        }
        found.remove(origin);
        return new ArrayList<>(found);
    }
}
