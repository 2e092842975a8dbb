package dev.weir.osd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.objects.Commit;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckpointsTest {
    @TempDir
    Path folder;

    private BlobStore blobs;

    private LocalShard open(Path file) {
        return new LocalShard(file, new Sharding(1), 0, new Packs(blobs));
    }

    private long positionOnANewDisk() throws IOException {
        Path file = Files.createTempDirectory(folder, "disk").resolve("shard.db");
        new Checkpoints(blobs, file).restore();
        try (LocalShard shard = open(file)) {
            return shard.position();
        }
    }

    @Test
    void aNewDiskStartsFromTheLastCopyUnlessThatIsDamaged() throws IOException {
        blobs = new FolderBlobStore(folder);
        Path file = folder.resolve("shard.db");
        try (LocalShard shard = open(file)) {
            for (int position : List.of(10, 1000, 2500)) {
                shard.apply(LongStream.rangeClosed(1, position)
                        .mapToObj(n ->
                                new Commit(new Commit.Header(n, Instant.EPOCH, "", ""), List.of(), List.of(), null))
                        .toList());
                new Checkpoints(blobs, file).writeIfDue(position);
                assertThat(positionOnANewDisk()).isEqualTo(position < 1000 ? 0 : position);
            }
        }
        List<BlobStore.Blob> kept = blobs.list("checkpoints/shard.db", "");
        assertThat(kept).hasSize(2);

        blobs.put("checkpoints/shard.db/" + kept.getFirst().name(), ByteBuffer.allocate(4096));
        assertThat(positionOnANewDisk()).isZero();
    }
}
