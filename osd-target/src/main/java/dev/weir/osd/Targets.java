package dev.weir.osd;

import dev.weir.content.Location;
import dev.weir.content.Piece;
import dev.weir.content.PieceSource;
import dev.weir.objects.Attributes;
import dev.weir.objects.Digest;
import dev.weir.objects.Name;
import dev.weir.objects.Run;
import dev.weir.objects.Version;
import dev.weir.objects.VersionId;
import dev.weir.objects.WeirException;
import dev.weir.objects.search.Condition;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** A project's content and attributes, with each question routed to the shard that owns its subject. Threads may share it. */
public final class Targets implements PieceSource, AutoCloseable {
    private final Shards shards;
    private final Sharding sharding;
    private final Packs packs;

    public Targets(Shards shards, Packs packs) {
        this.shards = shards;
        this.sharding = shards.sharding();
        this.packs = packs;
    }

    /** Targets in this process, whose attribute files lie in {@code folder}. */
    public static Targets local(Path folder, int count, BlobStore blobs) {
        Packs packs = new Packs(blobs);
        return new Targets(new LocalShards(folder, count, packs), packs);
    }

    public Shards shards() {
        return shards;
    }

    public Packs packs() {
        return packs;
    }

    /** Starts on new content. */
    public Upload upload() {
        return new Upload(this, true);
    }

    /** Starts on new copies, which do not count on anything that the store has. */
    public Upload freshUpload() {
        return new Upload(this, false);
    }

    /** Asks each shard about its own part of a batch. */
    private <Q, A> List<A> ask(
            Collection<Q> batch, ToIntFunction<Q> owner, BiFunction<Shard, List<Q>, List<A>> question) {
        Map<Integer, List<Q>> parts = new HashMap<>();
        batch.forEach(item -> parts.computeIfAbsent(owner.applyAsInt(item), _ -> new ArrayList<>())
                .add(item));
        List<A> answers = new ArrayList<>();
        parts.forEach((shard, part) -> answers.addAll(question.apply(shards.get(shard), part)));
        return answers;
    }

    public boolean contains(Digest digest) {
        return !shards.get(sharding.ownerOf(digest)).locate(List.of(digest)).isEmpty();
    }

    /** Where those of some pieces lie that the store has. */
    public Map<Digest, Location> locate(Collection<Digest> digests) {
        Map<Digest, Location> found = new HashMap<>();
        ask(digests, sharding::ownerOf, Shard::locate)
                .forEach(at -> found.put(at.slot().digest(), at));
        return found;
    }

    @Override
    public Piece fetch(Digest digest) {
        return PieceSource.despiteCollection(() -> {
            List<Location> found = shards.get(sharding.ownerOf(digest)).locate(List.of(digest));
            if (found.isEmpty()) {
                throw PieceSource.missing(digest);
            }
            return packs.read(found.getFirst());
        });
    }

    @Override
    public Map<Digest, Piece> fetchAll(List<Digest> digests) {
        return PieceSource.despiteCollection(() -> packs.read(locate(digests).values()));
    }

    public Version version(VersionId id) {
        List<Version> found = versions(id.object(), id.number(), id.number());
        if (found.isEmpty()) {
            throw WeirException.notFound("this store has no version " + id);
        }
        return found.getFirst();
    }

    /** An object's versions from {@code first} to {@code last}, newest first. */
    public List<Version> versions(UUID object, int first, int last) {
        return shards.get(sharding.ownerOf(object)).versions(List.of(new Shard.Span(object, first, last)));
    }

    /** Each object's versions come together, newest first. */
    public List<Version> versions(Collection<Shard.Span> spans) {
        return ask(spans, span -> sharding.ownerOf(span.object()), Shard::versions);
    }

    public Run run(UUID id) {
        List<Run> found = shards.get(sharding.ownerOf(id)).runs(List.of(id));
        if (found.isEmpty()) {
            throw WeirException.notFound("this store has no run " + id);
        }
        return found.getFirst();
    }

    public Map<UUID, Run> runs(Collection<UUID> ids) {
        Map<UUID, Run> found = new HashMap<>();
        ask(ids, sharding::ownerOf, Shard::runs).forEach(run -> found.put(run.id(), run));
        return found;
    }

    /** The runs that made some versions. */
    public Map<UUID, Run> makersOf(Collection<Version> versions) {
        return runs(versions.stream()
                .map(Version::generatedBy)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet()));
    }

    /** The run cache: the last run with this key that really ran, and succeeded. */
    public Optional<Run> result(Digest key) {
        return shards.get(sharding.ownerOf(key)).result(key).map(this::run);
    }

    /** Those who named each version as something that they used. */
    public List<Shard.Use> usedBy(Collection<VersionId> versions) {
        return ask(versions, sharding::ownerOf, Shard::usedBy);
    }

    /** What users have said of a version. */
    public Attributes attributes(VersionId id) {
        return shards.get(sharding.ownerOf(id)).attributes(id);
    }

    /** The objects that have passed each test in some version. Every shard answers for its own. */
    public Set<UUID> everPassing(List<Condition> conditions) {
        Set<UUID> objects = new HashSet<>();
        for (int shard = 0; shard < sharding.count(); shard++) {
            objects.addAll(shards.get(shard).everPassing(conditions));
        }
        return objects;
    }

    public Set<VersionId> passing(Collection<VersionId> versions, List<Condition> conditions) {
        return new HashSet<>(ask(versions, sharding::ownerOf, (shard, part) -> shard.passing(part, conditions)));
    }

    /** Has each shard follow its own links as far as they go. */
    public List<Shard.Reach> reach(Collection<VersionId> starts, Set<Name> folders) {
        return ask(starts, sharding::ownerOf, (shard, part) -> List.of(shard.reach(part, folders)));
    }

    @Override
    public void close() {
        shards.close();
    }
}
