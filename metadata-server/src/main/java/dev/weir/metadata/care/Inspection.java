package dev.weir.metadata.care;

import dev.weir.content.Encoding;
import dev.weir.content.Location;
import dev.weir.content.Meter;
import dev.weir.content.Referred;
import dev.weir.content.Workers;
import dev.weir.metadata.MetadataServer;
import dev.weir.metadata.Rehearsal;
import dev.weir.objects.Change;
import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.Ruling;
import dev.weir.objects.Run;
import dev.weir.objects.Version;
import dev.weir.objects.WeirException;
import dev.weir.objects.care.Health;
import dev.weir.objects.propagation.Progress;
import dev.weir.osd.Packs;
import dev.weir.osd.Targets;
import dev.weir.sqlite.DatabaseException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.Future;

/** One pass over a whole store: the journal's chain, the indexes against a replay, every link and every stored byte. */
public final class Inspection {
    private static final int DIGESTS_A_BATCH = 2000;

    private final MetadataServer real;
    private final Progress progress;
    private final List<String> faults = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final Set<Location> badPieces = new HashSet<>();
    private final Set<UUID> badPacks = new HashSet<>();
    private final Set<Digest> lost = new HashSet<>();
    private final List<Health.Damage> damage = new ArrayList<>();
    private long started;
    private long commits;
    private long versions;
    private long bytes;

    private Inspection(MetadataServer real, Progress progress) {
        this.real = real;
        this.progress = progress;
    }

    /**
     * Inspects, and starts again if a collection has taken packs from under it.
     *
     * @param rebuild whether to replace the indexes that are wrong, instead of reporting them
     */
    public static Inspection of(MetadataServer server, boolean rebuild, Progress progress) {
        while (true) {
            Inspection inspection = new Inspection(server, progress);
            inspection.run(rebuild);
            if (inspection.health().isSound() || !inspection.wasOvertaken()) {
                return inspection;
            }
        }
    }

    private boolean wasOvertaken() {
        try {
            real.latest();
            return real.erasures().lastCollection() > started;
        } catch (DatabaseException _) {
            return false;
        }
    }

    private void run(boolean rebuild) {
        try (Rehearsal rehearsal = real.rehearse()) {
            try {
                started = real.position();
                rehearsal.play();
            } catch (WeirException e) {
                faults.add(String.valueOf(e.requireDamage().getMessage()));
                return;
            }
            if (rebuild) {
                rehearsal.replaceWrongIndexes();
                rehearsal.wrongIndexes().forEach(index -> notes.add(index + " was built again"));
            } else {
                rehearsal.wrongIndexes().forEach(index -> faults.add(index + " differs from a replay of the journal"));
            }
            inspect(rehearsal.copy());
        }
    }

    private void inspect(MetadataServer copy) {
        Census census = new Census(copy);
        census.advance(batch -> {
            Links.check(batch, copy, faults);
            versions += batch.stream()
                    .flatMap(commit -> commit.changes().stream())
                    .filter(Version.class::isInstance)
                    .count();
        });
        commits = census.position();
        readPacks(census.packs(), copy.targets().packs());
        List<Digest> contents = List.copyOf(census.contents());
        for (int from = 0; from < contents.size(); from += DIGESTS_A_BATCH) {
            findLost(contents.subList(from, Math.min(contents.size(), from + DIGESTS_A_BATCH)), copy.targets());
        }
        if (!lost.isEmpty()) {
            Census.read(
                    copy, 0, batch -> batch.forEach(commit -> commit.changes().forEach(change -> blame(change, copy))));
        }
    }

    private void readPacks(Set<UUID> committed, Packs packs) {
        Packs.Listing listing = packs.list();
        listing.foreign().forEach(place -> notes.add(place + " is not Weir's, and is left alone"));
        Meter meter = new Meter(committed.stream().mapToLong(listing::sizeOf).sum(), progress);
        Deque<Future<Map.Entry<UUID, Packs.Condition>>> ahead = new ArrayDeque<>();
        for (Iterator<UUID> next = committed.iterator(); next.hasNext() || !ahead.isEmpty(); ) {
            if (next.hasNext() && ahead.size() < 4) {
                UUID pack = next.next();
                ahead.add(Workers.start(() -> Map.entry(pack, packs.examine(pack))));
            } else {
                Map.Entry<UUID, Packs.Condition> read = Workers.await(ahead.remove());
                note(read.getKey(), read.getValue());
                bytes += listing.sizeOf(read.getKey());
                meter.accept(listing.sizeOf(read.getKey()));
            }
        }
    }

    private void note(UUID pack, Packs.Condition condition) {
        if (!condition.fault().isEmpty()) {
            faults.add(condition.fault());
            badPacks.add(pack);
            badPieces.addAll(condition.badPieces());
        }
    }

    private void findLost(List<Digest> contents, Targets targets) {
        Map<Digest, Location> found = targets.locate(contents);
        for (Digest content : contents) {
            Location at = found.get(content);
            if (at == null
                    || badPieces.contains(at)
                    || (at.slot().encoding() == Encoding.RECIPE && !hasAllChunks(at, targets))) {
                lost.add(content);
            }
        }
    }

    private boolean hasAllChunks(Location recipe, Targets targets) {
        try {
            Set<Digest> parts = new HashSet<>(targets.packs().read(recipe).parts());
            Map<Digest, Location> found = targets.locate(parts);
            return found.size() == parts.size() && found.values().stream().noneMatch(badPieces::contains);
        } catch (WeirException e) {
            e.requireDamage();
            return false;
        }
    }

    private void blame(Change change, MetadataServer copy) {
        for (Content content : Referred.by(change, copy.targets())) {
            if (!lost.contains(content.digest())) {
                continue;
            }
            if (change instanceof Version version && version.entry().content().equals(content)) {
                damage.add(new Health.Damage(
                        version.entry().toString(), content, version.entry(), copy.builtOn(version.id())));
            } else if (!(change instanceof Change.Restored)) {
                String subject = switch (change) {
                    case Run run -> "the log of " + run.job() + " in commit " + run.commit();
                    case Ruling ruling -> "the decider's evidence in commit " + ruling.commit();
                    default -> "the reason for holding " + ((Version) change).entry();
                };
                damage.add(new Health.Damage(subject, content, null, List.of()));
            }
        }
    }

    public Health health() {
        return new Health(commits, versions, bytes, faults, damage, notes);
    }

    /** The packs that are missing, or have a damaged byte anywhere. */
    public Set<UUID> badPacks() {
        return badPacks;
    }
}
