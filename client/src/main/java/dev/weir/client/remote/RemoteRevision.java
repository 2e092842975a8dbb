package dev.weir.client.remote;

import dev.weir.client.Event;
import dev.weir.client.Revision;
import dev.weir.objects.Entry;
import dev.weir.objects.Hold;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.Deferral;
import dev.weir.objects.search.Child;
import dev.weir.objects.search.Page;
import dev.weir.objects.search.Query;
import java.util.List;
import java.util.Set;

/** A commit on a server. Each question names it, so any leader gives the same answer. */
record RemoteRevision(long commit, Revision calls) implements Revision {
    @Override
    public List<Entry> within(Name name) {
        return calls.within(name);
    }

    @Override
    public Page<Child> children(Name folder, String from, int limit) {
        return calls.children(folder, from, limit);
    }

    @Override
    public Page<Entry> find(Query query, String from, int limit) {
        return calls.find(query, from, limit);
    }

    @Override
    public List<Entry> workflowFiles() {
        return calls.workflowFiles();
    }

    @Override
    public List<Event> log(String name, int limit) {
        return calls.log(name, limit);
    }

    @Override
    public List<Hold> holds() {
        return calls.holds();
    }

    @Override
    public List<Deferral> deferrals() {
        return calls.deferrals();
    }

    @Override
    public Set<Name> trackedFolders() {
        return calls.trackedFolders();
    }

    @Override
    public Resolved resolve(String reference) {
        return calls.resolve(reference);
    }
}
