package dev.weir.server.projects;

import dev.weir.client.remote.Connections;
import dev.weir.engine.execution.Site;
import dev.weir.node.Store;
import dev.weir.node.StoreFolder;
import dev.weir.osd.Checkpoints;
import dev.weir.osd.Targets;
import dev.weir.server.cluster.Election;
import dev.weir.server.cluster.Layout;
import dev.weir.server.cluster.Members;
import dev.weir.server.cluster.RemoteShards;
import dev.weir.server.cluster.Zoo;
import dev.weir.server.cluster.ZooJournal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;

/** Projects on a cluster's blob store. This server's disk holds only their catalogues. */
public record ClusterShelf(
        Path data, Layout layout, Zoo zoo, Election election, Members members, Connections connections)
        implements Shelf {
    @Override
    public List<String> names() {
        return layout.projects();
    }

    @Override
    public boolean has(String project) {
        return layout.identity(project).isPresent();
    }

    @Override
    public void create(String project) {
        layout.create(project);
    }

    @Override
    public Opened open(String project, Site site) throws IOException {
        Path folder = Files.createDirectories(data.resolve("projects").resolve(project));
        Path catalogue = folder.resolve("catalogue.db");
        Checkpoints checkpoints = new Checkpoints(layout.of(project), catalogue);
        checkpoints.restore();
        RemoteShards shards =
                new RemoteShards(project, layout.identity(project).orElseThrow().shards(), members, connections);
        Store store = new Store(
                new StoreFolder(folder).openLocks(),
                new ZooJournal(zoo, election, project, layout.journal(project)),
                catalogue,
                new Targets(shards, layout.packs(project)),
                site,
                Clock.systemUTC());
        return new Opened(
                store,
                shards::feedAll,
                () -> checkpoints.writeIfDue(store.server().latest().position()));
    }

    @Override
    public List<String> targets() {
        return members.requireLive();
    }
}
