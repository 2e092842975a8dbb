package dev.weir.client.remote;

import dev.weir.client.Settings;
import dev.weir.client.StoreProvider;
import dev.weir.client.Weir;
import dev.weir.objects.WeirException;

/** Opens projects on servers. */
public final class RemoteProvider implements StoreProvider {
    @Override
    public boolean accepts(String location) {
        return location.regionMatches(true, 0, "weir://", 0, "weir://".length());
    }

    @Override
    public Weir open(String location, Settings settings, boolean create) {
        if (!settings.blobs().isEmpty()) {
            throw WeirException.invalid("a server's own --blobs says where its projects keep their content");
        }
        return RemoteWeir.open(Address.parse(location), settings.environment(), create);
    }
}
