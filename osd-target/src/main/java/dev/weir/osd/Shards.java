package dev.weir.osd;

import dev.weir.content.Location;
import dev.weir.objects.Commit;
import dev.weir.objects.Digest;
import java.nio.file.Path;
import java.util.List;

/** All of a project's shards: in this process, or on the targets of a cluster. */
public interface Shards extends AutoCloseable {
    Sharding sharding();

    /** A shard, whose answers cover every commit that has been handed over. */
    Shard get(int number);

    /** Called once, as the store opens. A shard that lags behind the backlog catches up from it. */
    void attach(Backlog backlog);

    /** Hands consecutive commits over. Those that a shard has already are passed over. */
    void apply(List<Commit> commits);

    /** Throws a wrong shard away. {@code rebuilt} is a right one, which a shard on this machine can take over. */
    void replace(int number, Path rebuilt);

    /** The hash of some chunks' bytes, worked out where content is read. */
    Digest hash(List<Location> chunks);

    @Override
    void close();
}
