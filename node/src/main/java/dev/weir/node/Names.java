package dev.weir.node;

import dev.weir.client.Event;
import dev.weir.client.Revision;
import dev.weir.engine.Plans;
import dev.weir.metadata.MetadataServer;
import dev.weir.metadata.Rename;
import dev.weir.metadata.Snapshot;
import dev.weir.objects.Entry;
import dev.weir.objects.Hold;
import dev.weir.objects.Name;
import dev.weir.objects.Version;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.Deferral;
import dev.weir.objects.search.Child;
import dev.weir.objects.search.Page;
import dev.weir.objects.search.Query;
import dev.weir.versioning.Namespace;
import dev.weir.versioning.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Looks up what people type, and says what there is instead when it is not there. */
record Names(MetadataServer server, Plans plans, Snapshot snapshot) implements Revision {
    @Override
    public long commit() {
        return snapshot.position();
    }

    @Override
    public List<Entry> within(Name name) {
        return snapshot.within(name);
    }

    /** Each subfolder is stepped over, so its size costs nothing. */
    @Override
    public Page<Child> children(Name folder, String from, int limit) {
        List<Child> children = new ArrayList<>();
        String start = from;
        for (List<Entry> batch = snapshot.from(folder, start, limit + 1);
                !batch.isEmpty();
                batch = snapshot.from(folder, start, limit + 1)) {
            for (Entry entry : batch) {
                if (children.size() == limit) {
                    return new Page<>(children, start);
                }
                Name child = entry.name();
                while (!child.parent().equals(folder)) {
                    child = child.parent();
                }
                boolean isFile = child.equals(entry.name());
                if (entry.kind().isData()) {
                    children.add(new Child(child, isFile ? entry : null));
                }
                // '0' is the character after '/'.
                start = child + (isFile ? "\u0001" : "0");
                if (!isFile) {
                    break;
                }
            }
        }
        return new Page<>(children, "");
    }

    @Override
    public Page<Entry> find(Query query, String from, int limit) {
        return new Search(server, snapshot, query).page(from, limit);
    }

    @Override
    public List<Entry> workflowFiles() {
        return snapshot.workflowFiles();
    }

    @Override
    public List<Event> log(String name, int limit) {
        return new History(this).of(name, limit);
    }

    @Override
    public List<Hold> holds() {
        return server.holds().openAt(snapshot.position());
    }

    @Override
    public List<Deferral> deferrals() {
        return new Decisions(server, plans, snapshot).standing();
    }

    @Override
    public Set<Name> trackedFolders() {
        return server.trackedFolders();
    }

    @Override
    public Resolved resolve(String text) {
        List<Reference> readings = Reference.readings(text);
        for (Reference reading : readings) {
            List<Entry> entries = entriesOf(reading);
            if (reading.name().isRoot()) {
                return new Resolved(
                        Name.ROOT,
                        entries.stream().filter(entry -> entry.kind().isData()).toList());
            }
            if (!entries.isEmpty()) {
                return new Resolved(reading.name(), entries);
            }
        }
        throw notFound(readings);
    }

    /** Only data has folders: {@code step:qc/count} lies in none. */
    private List<Entry> entriesOf(Reference reading) {
        Name name = reading.name();
        if (reading.version() > 0) {
            return last(name)
                    .map(last -> List.of(version(last, reading.version())))
                    .orElse(List.of());
        }
        return name.isData()
                ? snapshot.within(name)
                : snapshot.find(name).stream().toList();
    }

    /** What a name stands for or, if it was removed, what it last stood for. */
    Optional<Entry> last(Name name) {
        return snapshot.find(name).or(() -> server.binding(name).map(Namespace.Binding::entry));
    }

    private Entry version(Entry last, int number) {
        List<Version> found = server.targets().versions(last.id().object(), number, number);
        if (found.isEmpty() || found.getFirst().commit() > snapshot.position()) {
            throw WeirException.notFound(last.name() + " has no version " + number + "; its latest is " + last);
        }
        return found.getFirst().entry().named(last.name());
    }

    WeirException notFound(List<Reference> readings) {
        for (Reference reading : readings) {
            Name name = reading.name();
            Rename rename = server.renames().lastFrom(name).orElse(null);
            if (rename != null && rename.commit() <= snapshot.position()) {
                return WeirException.notFound(
                        rename.to() != null
                                ? name + " was renamed to " + rename.to() + " in commit " + rename.commit()
                                : name + " was removed in commit " + rename.commit() + "; `weir log "
                                        + name.asArgument() + "` lists its versions, which can still be read");
            }
            if (reading.version() > 0 && !snapshot.within(name).isEmpty()) {
                return WeirException.notFound(name + " is a folder, and has no version numbers; use --at");
            }
        }
        return WeirException.notFound("nothing is stored under the name "
                + readings.getFirst().name()
                + (snapshot.position() < server.latest().position() ? " as of commit " + snapshot.position() : "")
                + "; `weir ls` lists the names");
    }
}
