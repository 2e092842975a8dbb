package dev.weir.versioning;

import dev.weir.objects.Entry;
import dev.weir.objects.Hold;
import dev.weir.objects.Name;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The project's names as of its latest commit, as a draft needs to see them. */
public interface Namespace {
    /**
     * What a name last stood for.
     *
     * @param live false once the name has been removed
     */
    record Binding(Entry entry, boolean live) {}

    long position();

    Optional<Binding> binding(Name name);

    /** The live entries strictly beneath a folder, in name order. */
    List<Entry> beneath(Name folder);

    /** Whether a name beneath the folder is bound, or was until it was removed. */
    boolean everBeneath(Name folder);

    /** Every hold there has been, oldest first. */
    List<Hold> holds();

    Set<Name> trackedFolders();

    Map<String, Long> tags();
}
