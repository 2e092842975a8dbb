package dev.weir.server.storage;

import dev.weir.content.Location;
import dev.weir.content.Workers;
import dev.weir.objects.Commit;
import dev.weir.objects.Digest;
import dev.weir.objects.WeirException;
import dev.weir.osd.BlobStore;
import dev.weir.osd.Checkpoints;
import dev.weir.osd.LocalShard;
import dev.weir.osd.Packs;
import dev.weir.osd.Shard;
import dev.weir.osd.Sharding;
import dev.weir.server.cluster.Feed;
import dev.weir.server.cluster.Layout;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The shards that a target has on its disk, for every project. It keeps whichever it is handed commits for. */
public final class Holdings implements AutoCloseable {
    /** What it has of one project. */
    private record Part(Path folder, BlobStore blobs, Sharding sharding, Packs packs, Map<Integer, Kept> shards) {}

    private record Kept(LocalShard shard, Checkpoints checkpoints) {}

    private final Map<String, Part> parts = new ConcurrentHashMap<>();
    private final Path data;
    private final Layout layout;

    public Holdings(Path data, Layout layout) {
        this.data = data;
        this.layout = layout;
    }

    private Part part(String project) {
        return parts.computeIfAbsent(
                project,
                _ -> new Part(
                        data.resolve("projects").resolve(project),
                        layout.of(project),
                        new Sharding(layout.identity(project)
                                .orElseThrow(() -> WeirException.notFound("there is no project " + project))
                                .shards()),
                        layout.packs(project),
                        new ConcurrentHashMap<>()));
    }

    public Packs packs(String project) {
        return part(project).packs;
    }

    private LocalShard open(Part part, int number) {
        return part.shards.computeIfAbsent(Objects.checkIndex(number, part.sharding.count()), _ -> {
                    try {
                        Path file = Files.createDirectories(part.folder).resolve(LocalShard.fileName(number));
                        Checkpoints checkpoints = new Checkpoints(part.blobs, file);
                        checkpoints.restore();
                        return new Kept(new LocalShard(file, part.sharding, number, part.packs), checkpoints);
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                })
                .shard;
    }

    public Shard shard(String project, int number, long commit) {
        LocalShard shard = open(part(project), number);
        if (shard.position() < commit) {
            throw WeirException.unavailable("its shard " + number + " does not have commit " + commit + " yet");
        }
        return shard;
    }

    public Feed feed(String project) {
        Part part = part(project);
        return new Feed() {
            @Override
            public List<Long> apply(List<Integer> shards, List<Commit> commits) {
                return shards.stream()
                        .map(number -> Workers.start(() -> open(part, number).apply(commits)))
                        .toList()
                        .stream()
                        .map(Workers::await)
                        .toList();
            }

            @Override
            public void discard(int number) {
                part.shards.compute(number, (_, kept) -> {
                    if (kept != null) {
                        kept.shard.close();
                    }
                    (kept != null
                                    ? kept.checkpoints
                                    : new Checkpoints(part.blobs, part.folder.resolve(LocalShard.fileName(number))))
                            .discard();
                    return null;
                });
            }

            @Override
            public Digest hash(List<Location> chunks) {
                return part.packs.hash(chunks);
            }
        };
    }

    public void checkpoint() {
        kept().forEach(kept -> kept.checkpoints.writeIfDue(kept.shard.position()));
    }

    private Stream<Kept> kept() {
        return parts.values().stream().flatMap(part -> part.shards.values().stream());
    }

    @Override
    public void close() {
        kept().forEach(kept -> kept.shard.close());
    }
}
