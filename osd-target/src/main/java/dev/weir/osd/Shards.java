package dev.weir.osd;

import dev.weir.objects.Digest;
import java.util.UUID;

/**
 * Which target owns what. Ids and digests fall into a fixed number of shards by their first byte, so a store that gains
 * a target moves whole shards.
 */
record Shards(int targets) {
    int ownerOf(UUID id) {
        return (int) (id.getMostSignificantBits() >>> 56) % targets;
    }

    int ownerOf(Digest digest) {
        return targets == 1 ? 0 : Byte.toUnsignedInt(digest.toBytes()[0]) % targets;
    }
}
