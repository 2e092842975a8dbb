package dev.weir.server.cluster;

import dev.weir.client.wire.Service;
import dev.weir.content.Location;
import dev.weir.objects.Commit;
import dev.weir.objects.Digest;
import dev.weir.osd.Shard;
import dev.weir.protocol.ClusterProto;
import java.util.List;

/** What the leader hands to a target. {@code cluster.proto} describes each call. */
public interface Feed {
    Service<Feed> SERVICE =
            new Service<>(Feed.class, ClusterProto.getDescriptor().findServiceByName("Feed"));

    /** The questions that follow it, each about one shard as of one commit. */
    Service<Shard> SHARD =
            new Service<>(Shard.class, ClusterProto.getDescriptor().findServiceByName("Shard"), int.class, long.class);

    List<Long> apply(List<Integer> shards, List<Commit> commits);

    void discard(int shard);

    Digest hash(List<Location> chunks);
}
