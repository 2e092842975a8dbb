package dev.weir.versioning;

import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The names as a draft has left them: its own bindings over the namespace's. */
final class DraftNames {
    private final Namespace base;
    private final NavigableMap<Name, Optional<Namespace.Binding>> own = new TreeMap<>();
    private final Map<Name, Optional<Namespace.Binding>> read = new HashMap<>();
    private final Map<Name, Boolean> knownFolders = new HashMap<>();

    DraftNames(Namespace base) {
        this.base = base;
    }

    Optional<Namespace.Binding> binding(Name name) {
        Optional<Namespace.Binding> known = own.get(name);
        if (known != null) {
            return known;
        }
        return inNewFolder(name) ? Optional.empty() : read.computeIfAbsent(name, base::binding);
    }

    Optional<Entry> find(Name name) {
        return binding(name).filter(Namespace.Binding::live).map(Namespace.Binding::entry);
    }

    List<Entry> within(Name name) {
        Optional<Entry> file = find(name);
        if (file.isPresent()) {
            return List.of(file.get());
        }
        NavigableMap<Name, Entry> entries = new TreeMap<>();
        if (!inNewFolder(name)) {
            base.beneath(name).forEach(entry -> entries.put(entry.name(), entry));
        }
        for (Name changed : name.beneath(own).keySet()) {
            find(changed).ifPresentOrElse(entry -> entries.put(changed, entry), () -> entries.remove(changed));
        }
        return List.copyOf(entries.values());
    }

    Set<Name> touched() {
        return Collections.unmodifiableSet(own.keySet());
    }

    void bind(Entry entry) {
        own.put(entry.name(), Optional.of(new Namespace.Binding(entry, true)));
    }

    /** Unbinds a name, which keeps its object for when it is used again. */
    void remove(Entry entry) {
        own.put(entry.name(), Optional.of(new Namespace.Binding(entry, false)));
    }

    /** Unbinds a name whose object has moved away. */
    void forget(Name name) {
        own.put(name, Optional.empty());
    }

    /** One question about a new folder answers for all of its thousands of files. */
    private boolean inNewFolder(Name name) {
        return !knownFolders.computeIfAbsent(name.parent(), base::everBeneath);
    }
}
