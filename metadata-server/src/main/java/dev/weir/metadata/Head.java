package dev.weir.metadata;

import dev.weir.objects.Entry;
import dev.weir.objects.Hold;
import dev.weir.objects.Name;
import dev.weir.versioning.Namespace;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The latest names, for a draft. If a commit lands while it reads them, the draft's append fails and it starts over. */
record Head(Catalogue catalogue, long position) implements Namespace {
    @Override
    public Optional<Binding> binding(Name name) {
        return catalogue.names.binding(name);
    }

    @Override
    public List<Entry> beneath(Name folder) {
        return catalogue.names.beneath(folder, position);
    }

    @Override
    public boolean everBeneath(Name folder) {
        return catalogue.names.everBeneath(folder);
    }

    @Override
    public List<Hold> holds() {
        return catalogue.holds.all();
    }

    @Override
    public Set<Name> trackedFolders() {
        return catalogue.names.trackedFolders();
    }

    @Override
    public Map<String, Long> tags() {
        return catalogue.commits.tags();
    }
}
