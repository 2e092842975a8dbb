package dev.weir.node;

import dev.weir.client.ProjectLayout;
import dev.weir.client.Role;
import dev.weir.client.Settings;
import dev.weir.client.StoreProvider;
import dev.weir.client.Weir;
import dev.weir.engine.execution.Machine;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** Opens stores that lie in a folder. */
public final class FolderProvider implements StoreProvider {
    @Override
    public boolean accepts(String location) {
        return !ProjectLayout.isAddress(location);
    }

    @Override
    public Weir open(String location, Settings settings, boolean create) {
        StoreFolder folder = new StoreFolder(Path.of(location));
        try {
            if (create) {
                folder.createIfAbsent(settings);
            }
            return new Node(
                    Store.open(folder, new Machine(settings.environment()), settings),
                    new Caller(settings.author(), Role.ADMIN),
                    true);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
