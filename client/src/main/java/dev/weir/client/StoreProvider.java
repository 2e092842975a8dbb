package dev.weir.client;

import dev.weir.objects.WeirException;
import java.util.ServiceLoader;

/** Opens one kind of store. Providers are found by {@link ServiceLoader}, so the client depends on none. */
public interface StoreProvider {
    boolean accepts(String location);

    Weir open(String location, Settings settings, boolean create);

    static Weir connect(String location, Settings settings, boolean create) {
        String store = ProjectLayout.storeOf(location);
        for (StoreProvider provider : ServiceLoader.load(StoreProvider.class, StoreProvider.class.getClassLoader())) {
            if (provider.accepts(store)) {
                return provider.open(store, settings, create);
            }
        }
        throw WeirException.invalid(
                ProjectLayout.isAddress(store)
                        ? "cannot open " + store + ": a store is a folder or weir://HOST:PORT/PROJECT"
                        : "cannot open " + store + ": add dev.weir:node to the class path to open a store in a folder");
    }
}
