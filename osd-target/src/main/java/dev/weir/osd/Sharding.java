package dev.weir.osd;

import dev.weir.objects.Digest;
import dev.weir.objects.VersionId;
import java.util.UUID;

/** Which shard owns what. Ids and digests fall into a fixed number of shards by their first byte. */
public record Sharding(int count) {
    public int ownerOf(UUID id) {
        return (int) (id.getMostSignificantBits() >>> 56) % count;
    }

    public int ownerOf(VersionId id) {
        return ownerOf(id.object());
    }

    public int ownerOf(Digest digest) {
        return digest.shard(count);
    }
}
