package dev.weir.server.projects;

import dev.weir.client.Settings;
import dev.weir.engine.execution.Site;
import dev.weir.node.Store;
import dev.weir.node.StoreFolder;
import dev.weir.osd.DurableFiles;
import dev.weir.osd.FolderBlobStore;
import dev.weir.server.cluster.Layout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Projects as ordinary stores, each in a folder of its own. */
public record FolderShelf(Path data, Settings settings) implements Shelf {
    private StoreFolder folder(String project) {
        return new StoreFolder(data.resolve("projects").resolve(project));
    }

    @Override
    public List<String> names() {
        return new Layout(new FolderBlobStore(data)).projects();
    }

    @Override
    public boolean has(String project) {
        return folder(project).exists();
    }

    @Override
    public void create(String project) throws IOException {
        folder(project).createIfAbsent(settings);
        DurableFiles.syncFolder(data);
    }

    @Override
    public Opened open(String project, Site site) {
        return new Opened(Store.open(folder(project), site, settings), () -> {}, () -> {});
    }

    @Override
    public List<String> targets() {
        return List.of();
    }
}
