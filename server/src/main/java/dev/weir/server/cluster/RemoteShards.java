package dev.weir.server.cluster;

import static java.util.Objects.requireNonNull;

import dev.weir.client.remote.Connections;
import dev.weir.client.remote.Retries;
import dev.weir.client.wire.Transport;
import dev.weir.content.Location;
import dev.weir.objects.Commit;
import dev.weir.objects.Digest;
import dev.weir.objects.WeirException;
import dev.weir.osd.Backlog;
import dev.weir.osd.Shard;
import dev.weir.osd.Sharding;
import dev.weir.osd.Shards;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A project's shards on the cluster's targets. A commit does not wait for them: each target is handed what it lacks
 * before it is asked anything, and otherwise now and then. So a target that is dead or being rebuilt stops no write.
 */
public final class RemoteShards implements Shards {
    /** Outlasts a dead target's session, after which its shards have other owners. */
    private static final Retries RETRIES = new Retries(Duration.ofSeconds(20));

    private final String project;
    private final Sharding sharding;
    private final Members members;
    private final Connections connections;
    private final Map<String, Map<Integer, Long>> positions = new ConcurrentHashMap<>();
    private @Nullable Backlog backlog;

    public RemoteShards(String project, int count, Members members, Connections connections) {
        this.project = project;
        this.sharding = new Sharding(count);
        this.members = members;
        this.connections = connections;
    }

    @Override
    public Sharding sharding() {
        return sharding;
    }

    @Override
    public void attach(Backlog commits) {
        backlog = commits;
    }

    /** They are read from the backlog when they are needed. */
    @Override
    public void apply(List<Commit> commits) {}

    @Override
    public Shard get(int number) {
        long position = requireNonNull(backlog).position();
        Transport toOwner = (rpc, request, parts) -> RETRIES.of(
                () -> {
                    List<String> live = members.requireLive();
                    String owner = Members.ownerOf(project, number, live);
                    try {
                        feed(owner, live, position);
                        return connections.to(owner, project).send(rpc, request, parts);
                    } catch (WeirException e) {
                        // It may have come back with less than it had.
                        positions.remove(owner);
                        throw e;
                    }
                },
                () -> false);
        return Feed.SHARD.client(toOwner, number, position);
    }

    /** Brings every live target up to date. */
    public void feedAll() {
        List<String> live = members.live();
        positions.keySet().retainAll(live);
        long position = requireNonNull(backlog).position();
        live.forEach(target -> feed(target, live, position));
    }

    private void feed(String target, List<String> live, long wanted) {
        List<Integer> shards = IntStream.range(0, sharding.count())
                .filter(shard -> Members.ownerOf(project, shard, live).equals(target))
                .boxed()
                .toList();
        Map<Integer, Long> known = positions.computeIfAbsent(target, _ -> new HashMap<>());
        synchronized (known) {
            LongSupplier hindmost = () -> shards.stream()
                    .mapToLong(shard -> known.getOrDefault(shard, -1L))
                    .min()
                    .orElse(wanted);
            for (long lowest = hindmost.getAsLong(); lowest < wanted; lowest = hindmost.getAsLong()) {
                List<Long> reached = Feed.SERVICE
                        .client(connections.to(target, project))
                        .apply(
                                shards,
                                lowest < 0 ? List.of() : requireNonNull(backlog).after(lowest));
                IntStream.range(0, shards.size()).forEach(i -> known.put(shards.get(i), reached.get(i)));
            }
        }
    }

    /** Any target may have an old file of it, and would go on from that if the shard came back. */
    @Override
    public void replace(int number, Path rebuilt) {
        members.requireLive()
                .forEach(target ->
                        Feed.SERVICE.client(connections.to(target, project)).discard(number));
        positions.clear();
    }

    @Override
    public Digest hash(List<Location> chunks) {
        return RETRIES.of(
                () -> {
                    List<String> live = members.requireLive();
                    return Feed.SERVICE
                            .client(connections.to(
                                    live.get(ThreadLocalRandom.current().nextInt(live.size())), project))
                            .hash(chunks);
                },
                () -> false);
    }

    @Override
    public void close() {}
}
