package dev.weir.client;

import dev.weir.content.PieceSink;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.care.Cleaning;
import dev.weir.objects.care.Collected;
import dev.weir.objects.care.Health;
import dev.weir.objects.care.Purge;
import dev.weir.objects.propagation.Progress;
import java.util.List;

/** Looking after a store, while others go on using it. On a server, it needs the role admin. */
public interface Care {
    /** Takes intact copies of damaged content, whether or not the store thinks that it has them. */
    interface Mending extends PieceSink {
        /** Makes the copies of these contents the ones that are read. */
        void commit(List<Content> contents);
    }

    /** Reads the whole store, and changes nothing. */
    Health verify(Progress progress);

    Mending mend();

    /** Builds wrong indexes again, saves what can be read of damaged packs, and reruns steps. Gives what is left. */
    Health repair(Progress progress);

    /** Removes what nothing refers to, and joins small packs. It refuses a store that is not sound. */
    Collected collect(Cleaning cleaning, Progress progress);

    /** What {@link #purge} would erase: a version's content or, if {@code log} is set, the log of its run. */
    Purge previewPurge(Entry version, boolean log);

    /** Erases for good, and leaves a record with the reason. */
    Purge purge(Entry version, boolean log, String reason, Progress progress);
}
