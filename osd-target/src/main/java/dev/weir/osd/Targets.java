package dev.weir.osd;

import dev.weir.content.Pack;
import dev.weir.content.Piece;
import dev.weir.content.PieceSource;
import dev.weir.objects.Attributes;
import dev.weir.objects.Commit;
import dev.weir.objects.Digest;
import dev.weir.objects.Run;
import dev.weir.objects.Value;
import dev.weir.objects.Version;
import dev.weir.objects.VersionId;
import dev.weir.objects.WeirException;
import dev.weir.objects.search.Condition;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** A project's targets, with each question routed to the one that owns its subject. Threads may share it. */
public final class Targets implements PieceSource, AutoCloseable {
    private final BlobStore blobs;
    private final Shards shards;
    private final List<Target> targets = new ArrayList<>();

    /** Opens {@code count} targets whose attribute files lie in {@code folder}, and makes those that are missing. */
    public Targets(Path folder, int count, BlobStore blobs) {
        this.blobs = blobs;
        this.shards = new Shards(count);
        try {
            for (int i = 0; i < count; i++) {
                targets.add(new Target(folder.resolve("target-" + i + ".db"), shards, i));
            }
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** The last commit that every target has. */
    public long position() {
        long position = Long.MAX_VALUE;
        for (Target target : targets) {
            position = Math.min(position, target.position());
        }
        return position;
    }

    /** Hands consecutive commits to every target. */
    public void apply(List<Commit> commits) {
        Map<UUID, List<Pack.Slot>> read = new HashMap<>();
        for (Target target : targets) {
            target.apply(commits, pack -> read.computeIfAbsent(pack, this::contentsOf));
        }
    }

    /** One lost pack must not shut the whole store. Reading a version that lay in it says what is missing. */
    private List<Pack.Slot> contentsOf(UUID pack) {
        String key = Location.keyOf(pack);
        try {
            return Pack.contents(blobs.size(key), (offset, length) -> blobs.get(key, offset, length));
        } catch (WeirException damaged) {
            return List.of();
        }
    }

    /** Starts on new content. */
    public Upload upload() {
        return new Upload(this, blobs);
    }

    /** Starts on content that will never be committed, and whose packs therefore go somewhere else. */
    public Upload upload(BlobStore scratch) {
        return new Upload(this, scratch);
    }

    public boolean contains(Digest digest) {
        return locate(digest).isPresent();
    }

    @Override
    public Piece fetch(Digest digest) {
        return locate(digest)
                .orElseThrow(() -> WeirException.damaged("its stored bytes are missing: no readable pack holds piece "
                        + digest + ". Restore the store from a backup"))
                .read(blobs);
    }

    private Optional<Location> locate(Digest digest) {
        return targets.get(shards.ownerOf(digest)).pieces.find(digest);
    }

    public Version version(VersionId id) {
        List<Version> found = versions(id.object(), id.number(), id.number());
        if (found.isEmpty()) {
            throw WeirException.notFound("this store has no version " + id);
        }
        return found.get(0);
    }

    /** An object's versions from {@code first} to {@code last}, newest first. */
    public List<Version> versions(UUID object, int first, int last) {
        return attributesOf(object).versions(object, first, last);
    }

    public Run run(UUID id) {
        return attributesOf(id).run(id).orElseThrow(() -> WeirException.notFound("this store has no run " + id));
    }

    /** The run cache: the last run with this key that really ran, and succeeded. */
    public Optional<Run> result(Digest key) {
        return targets.get(shards.ownerOf(key)).attributes.result(key).map(this::run);
    }

    /** Those who named a version as something that they used. */
    public Users usedBy(VersionId id) {
        return attributesOf(id.object()).usedBy(id);
    }

    /** What users have said of a version. */
    public Attributes attributes(VersionId id) {
        return attributesOf(id.object()).attributes(id);
    }

    /** The objects that have passed each test in some version. Every target answers for its own. */
    public Set<UUID> everPassing(List<Condition> conditions) {
        Set<UUID> objects = new HashSet<>();
        for (Target target : targets) {
            Set<UUID> own = target.attributes.everPassing(conditions.get(0));
            conditions.stream().skip(1).forEach(condition -> own.retainAll(target.attributes.everPassing(condition)));
            objects.addAll(own);
        }
        return objects;
    }

    public boolean passes(VersionId id, List<Condition> conditions) {
        Map<String, Value> values = attributes(id).values();
        return conditions.stream().allMatch(condition -> condition.test(values.get(condition.key())));
    }

    private AttributeIndex attributesOf(UUID id) {
        return targets.get(shards.ownerOf(id)).attributes;
    }

    @Override
    public void close() {
        targets.forEach(Target::close);
    }
}
