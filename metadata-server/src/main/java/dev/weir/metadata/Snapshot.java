package dev.weir.metadata;

import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** The project's names as of one commit. Later commits do not change what it shows. */
public final class Snapshot {
    private final NameIndex names;
    private final long position;

    Snapshot(NameIndex names, long position) {
        this.names = names;
        this.position = position;
    }

    /** The number of the commit; 0 before the first. */
    public long position() {
        return position;
    }

    public Optional<Entry> find(Name name) {
        return names.span(name, position).map(NameIndex.Span::entry);
    }

    /** The entry of this name, or else those beneath it, in name order. */
    public List<Entry> within(Name name) {
        return find(name).map(List::of).orElseGet(() -> names.beneath(name, position));
    }

    /** At most {@code limit} of the entries beneath a folder, from the name {@code start} on. */
    public List<Entry> from(Name folder, String start, int limit) {
        return names.from(folder, start, limit, position);
    }

    /** The entries of some names, from the name {@code start} on, in the order of {@link #from}. */
    public List<Entry> among(Collection<Name> wanted, String start) {
        return names.among(wanted, start, position);
    }

    public List<Entry> workflowFiles() {
        return names.workflowFiles(position);
    }
}
