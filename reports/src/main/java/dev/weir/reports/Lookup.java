package dev.weir.reports;

import dev.weir.client.Revision;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * What names stand for in one revision, for a caller that may ask about one or about all. It asks for each by itself
 * until that has cost about as much as listing a large project, and then lists the project.
 */
public final class Lookup {
    private static final int MOST_CALLS = 1000;

    private final Revision revision;
    private final Map<Name, Optional<Entry>> known = new HashMap<>();
    private boolean listed;

    public Lookup(Revision revision) {
        this.revision = revision;
    }

    /** Nothing for a name that is absent, or is that of a folder with files. */
    public Optional<Entry> find(Name name) {
        if (!listed && known.size() >= MOST_CALLS) {
            revision.within(Name.ROOT).forEach(entry -> known.put(entry.name(), Optional.of(entry)));
            listed = true;
        }
        return listed
                ? known.getOrDefault(name, Optional.empty())
                : known.computeIfAbsent(
                        name,
                        _ -> revision.within(name).stream()
                                .filter(entry -> entry.name().equals(name))
                                .findFirst());
    }

    /** Whether a version's name stands for that very version. */
    public boolean isCurrent(Entry version) {
        return find(version.name())
                .filter(entry -> entry.id().equals(version.id()))
                .isPresent();
    }
}
