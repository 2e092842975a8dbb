package dev.weir.metadata.care;

import dev.weir.metadata.MetadataServer;
import dev.weir.objects.Change;
import dev.weir.objects.Commit;
import dev.weir.objects.Content;
import dev.weir.objects.FolderPin;
import dev.weir.objects.Name;
import dev.weir.objects.Pin;
import dev.weir.objects.Run;
import dev.weir.objects.Version;
import dev.weir.objects.VersionId;
import dev.weir.osd.Shard;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks that whatever a commit's provenance points to is there, and is what it is said to be. */
final class Links {
    private final MetadataServer server;
    private final List<String> faults;
    private final Map<VersionId, @Nullable Content> versions = new HashMap<>();
    private final Set<UUID> runs = new HashSet<>();

    private Links(MetadataServer server, List<String> faults) {
        this.server = server;
        this.faults = faults;
    }

    static void check(List<Commit> commits, MetadataServer server, List<String> faults) {
        Links links = new Links(server, faults);
        commits.forEach(commit -> commit.changes().forEach(links::note));
        links.resolve(" in commits " + commits.getFirst().number() + " to "
                + commits.getLast().number());
    }

    private void note(Change change) {
        if (change instanceof Version version) {
            version.used().forEach(this::note);
            if (version.id().number() > 1) {
                versions.putIfAbsent(
                        new VersionId(version.id().object(), version.id().number() - 1), null);
            }
            if (version.generatedBy() != null) {
                runs.add(version.generatedBy());
            }
        } else if (change instanceof Run run) {
            note(run.process());
            run.inputs().forEach(this::note);
            run.outputs().forEach(this::note);
        }
    }

    private void note(Pin pin) {
        pin.listed().forEach(entry -> versions.put(entry.id(), entry.content()));
        if (pin instanceof FolderPin folder) {
            NavigableMap<Name, Content> files = new TreeMap<>();
            server.expand(folder).forEach(file -> files.put(file.name(), file.content()));
            if (!FolderPin.digestOf(files).equals(folder.digest())) {
                faults.add("the folder " + folder.name() + " as of commit " + folder.asOf()
                        + " is not as its run recorded it");
            }
        }
    }

    private void resolve(String where) {
        for (Version found : server.targets()
                .versions(versions.keySet().stream().map(Shard.Span::of).toList())) {
            Content said = versions.remove(found.id());
            if (said != null && !said.equals(found.entry().content())) {
                faults.add("a link" + where + " gives " + found.entry() + " other content than it has");
            }
        }
        runs.removeAll(server.targets().runs(runs).keySet());
        Stream.concat(versions.keySet().stream(), runs.stream())
                .forEach(id -> faults.add("a link" + where + " points to " + id + ", which does not exist"));
    }
}
