package dev.weir.osd;

import static java.util.Objects.requireNonNull;

import dev.weir.content.Location;
import dev.weir.objects.Commit;
import dev.weir.objects.Digest;
import dev.weir.objects.WeirException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shards that all lie in one folder, as those of an embedded store and of a single server do. */
public final class LocalShards implements Shards {
    private final List<LocalShard> shards = new ArrayList<>();
    private final Sharding sharding;
    private final Packs packs;
    private @Nullable Backlog backlog;

    /** Opens the shards' files, and makes those that are missing. */
    public LocalShards(Path folder, int count, Packs packs) {
        this.sharding = new Sharding(count);
        this.packs = packs;
        try {
            for (int i = 0; i < count; i++) {
                shards.add(new LocalShard(folder.resolve(LocalShard.fileName(i)), sharding, i, packs));
            }
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    @Override
    public Sharding sharding() {
        return sharding;
    }

    @Override
    public Shard get(int number) {
        return shards.get(number);
    }

    @Override
    public void attach(Backlog commits) {
        backlog = commits;
        catchUp(commits);
    }

    @Override
    public void replace(int number, Path rebuilt) {
        shards.get(number).replaceWith(rebuilt);
        catchUp(requireNonNull(backlog));
    }

    private void catchUp(Backlog backlog) {
        // Another process applies a commit to the shards first, so they are looked at last.
        for (long end = backlog.position(); position() < end; ) {
            apply(backlog.after(position()));
        }
    }

    private long position() {
        long position = Long.MAX_VALUE;
        for (LocalShard shard : shards) {
            position = Math.min(position, shard.position());
        }
        return position;
    }

    @Override
    public void apply(List<Commit> commits) {
        for (LocalShard shard : shards) {
            long position = shard.apply(commits);
            if (position < commits.getLast().number()) {
                throw WeirException.damaged("an index lacks commit " + (position + 1)
                        + ": the store's index folder changed while it was open. Run the command again");
            }
        }
    }

    @Override
    public Digest hash(List<Location> chunks) {
        return packs.hash(chunks);
    }

    @Override
    public void close() {
        shards.forEach(LocalShard::close);
    }
}
