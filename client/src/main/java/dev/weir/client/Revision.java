package dev.weir.client;

import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.Hold;
import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.Deferral;
import dev.weir.objects.search.Child;
import dev.weir.objects.search.Page;
import dev.weir.objects.search.Query;
import java.util.List;
import java.util.Set;

/** A project's names as of one commit. Later commits do not change what it shows. */
public interface Revision {
    /**
     * What a reference stands for.
     *
     * @param entries one version, or the files beneath a folder in name order
     */
    record Resolved(Name name, List<Entry> entries) {
        public boolean isFolder() {
            return entries.size() != 1
                    || !entries.getFirst().name().equals(name)
                    || entries.getFirst().content().mode() == Content.Mode.EMPTY_FOLDER;
        }
    }

    /** The commit's number; 0 for a store that has none. */
    long commit();

    /** The entry of a name, or else those beneath it, in name order. The root includes processes and workflows. */
    List<Entry> within(Name name);

    /** What lies directly in a folder, in name order. {@code from} is empty, or an earlier page's {@code next}. */
    Page<Child> children(Name folder, String from, int limit);

    /** The versions that pass a query, by name and then newest first. It is paged as {@link #children} is. */
    Page<Entry> find(Query query, String from, int limit);

    List<Entry> workflowFiles();

    /** What had happened to an object, in a folder, or under the name {@code .} in the project; newest first. */
    List<Event> log(String name, int limit);

    /** The updates that are held. Their names stand for the versions before them. */
    List<Hold> holds();

    /** The reruns that have been skipped. Their outputs stand for results that may differ within their tolerances. */
    List<Deferral> deferrals();

    /** The folders whose new and vanished files {@code sync} follows, as of the latest commit. */
    Set<Name> trackedFolders();

    /**
     * Looks a reference up. {@code NAME@N} also finds the versions of an object that has been removed.
     *
     * @throws WeirException if there is no such name or version
     */
    Resolved resolve(String reference);

    /** As {@link #resolve}, for a reference that must not be a folder. */
    default Entry file(String reference) {
        Resolved resolved = resolve(reference);
        if (resolved.isFolder()) {
            throw WeirException.invalid(reference + " is a folder; `weir ls " + reference + "` lists its files");
        }
        return resolved.entries().getFirst();
    }
}
