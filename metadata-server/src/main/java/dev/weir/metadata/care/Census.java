package dev.weir.metadata.care;

import dev.weir.content.Referred;
import dev.weir.metadata.MetadataServer;
import dev.weir.objects.Change;
import dev.weir.objects.Commit;
import dev.weir.objects.Digest;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;

/** The packs and the content that the journal keeps alive. It reads on from where it was, so it can follow writers. */
public final class Census {
    private static final int COMMITS_A_BATCH = 1000;

    private final MetadataServer server;
    private final Set<UUID> packs = new LinkedHashSet<>();
    private final Set<UUID> condemned = new HashSet<>();
    private final Set<Digest> contents = new LinkedHashSet<>();
    private long position;

    Census(MetadataServer server) {
        this.server = server;
    }

    /** Hands over, in batches, the commits after one, up to the latest at the time of the call. */
    public static long read(MetadataServer server, long after, Consumer<List<Commit>> reader) {
        long end = server.latest().position();
        for (long at = after; at < end; ) {
            List<Commit> batch = server.after(at, (int) Math.min(COMMITS_A_BATCH, end - at));
            reader.accept(batch);
            at += batch.size();
        }
        return end;
    }

    /** {@code reader} gets each batch once it has been counted. */
    void advance(Consumer<List<Commit>> reader) {
        position = read(server, position, batch -> {
            batch.forEach(this::add);
            reader.accept(batch);
        });
    }

    private void add(Commit commit) {
        packs.addAll(commit.packs());
        for (Change change : commit.changes()) {
            Referred.by(change, server.targets()).forEach(content -> contents.add(content.digest()));
            if (change instanceof Change.Erased erased) {
                contents.remove(erased.content().digest());
            } else if (change instanceof Change.Condemned gone) {
                gone.packs().forEach(packs::remove);
                condemned.addAll(gone.packs());
            }
        }
    }

    long position() {
        return position;
    }

    /** Committed and not condemned, oldest first. */
    Set<UUID> packs() {
        return packs;
    }

    boolean isCondemned(UUID pack) {
        return condemned.contains(pack);
    }

    /** Referred to, and not erased since. */
    Set<Digest> contents() {
        return contents;
    }
}
