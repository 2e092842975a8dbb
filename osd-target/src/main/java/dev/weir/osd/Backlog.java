package dev.weir.osd;

import dev.weir.objects.Commit;
import java.util.List;

/** The commits so far, for shards that lag behind. */
public interface Backlog {
    /** The last commit that has been handed over. */
    long position();

    /** Some of the commits that follow one, and none only at the end. */
    List<Commit> after(long position);
}
