package dev.weir.metadata.care;

import static java.util.Objects.requireNonNull;

import dev.weir.content.Copying;
import dev.weir.content.Encoding;
import dev.weir.content.Location;
import dev.weir.content.Meter;
import dev.weir.content.Pack;
import dev.weir.content.Piece;
import dev.weir.content.Referred;
import dev.weir.metadata.MetadataServer;
import dev.weir.metadata.Submission;
import dev.weir.objects.Change;
import dev.weir.objects.Commit;
import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.Entry;
import dev.weir.objects.WeirException;
import dev.weir.objects.care.Collected;
import dev.weir.objects.propagation.Progress;
import dev.weir.osd.BlobStore;
import dev.weir.osd.Packs;
import dev.weir.osd.Upload;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Takes pieces out of the store, while others write. It copies what is alive out of the packs that it dooms, commits
 * the copies together with the packs' condemnation, and only then deletes.
 *
 * <p>A commit that lands before the condemnation is read here, and what it refers to is copied too. One that comes after
 * it, and refers to what is gone, is refused. A pack with a dead recipe is always doomed with that recipe's chunks, so a
 * recipe that the store has is always whole.
 */
public final class Collector {
    private static final int SMALL_PACK_BYTES = Pack.BYTES / 4;
    private static final int DIGESTS_A_BATCH = 2000;

    private final MetadataServer server;
    private final Packs packs;
    private final Packs.Listing listing;
    private final Census census;
    private final Upload copies;
    private final List<Change.Erased> erasures;
    private final Set<Digest> marked = new HashSet<>();

    /** The live pieces that are not copied, by the pack that has their newest copy. */
    private final Map<UUID, List<Location>> alive = new HashMap<>();

    private final Set<UUID> doomed = new LinkedHashSet<>();
    private final Set<UUID> strays = new HashSet<>();
    private final List<BlobStore.Blob> unfinished = new ArrayList<>();

    /**
     * Finds out what is alive, apart from the content of some erasures.
     *
     * @param since the commit as of which those were chosen
     */
    public Collector(MetadataServer server, List<Change.Erased> erasures, long since) {
        this.server = server;
        this.packs = server.targets().packs();
        this.erasures = new ArrayList<>(erasures);
        this.copies = server.targets().freshUpload();
        this.listing = packs.list();
        this.census = new Census(server);
        census.advance(batch ->
                batch.stream().filter(commit -> commit.number() > since).forEach(this::spareWhatIsUsedAgain));
        this.erasures.forEach(
                erased -> census.contents().remove(erased.content().digest()));
        mark(census.contents());
    }

    private void spareWhatIsUsedAgain(Commit commit) {
        for (Change change : erasures.isEmpty() ? List.<Change>of() : commit.changes()) {
            Set<Digest> used = Referred.by(change, server.targets()).stream()
                    .map(Content::digest)
                    .collect(Collectors.toSet());
            for (Change.Erased erased : List.copyOf(erasures)) {
                boolean frees = erased.why() == Change.Erased.Why.FREED;
                if (used.contains(erased.content().digest()) || (frees && change instanceof Change.Tagged)) {
                    if (!frees) {
                        throw WeirException.conflict(
                                "those bytes were stored again just now, and nothing was erased; look again");
                    }
                    erasures.remove(erased);
                    census.contents().add(erased.content().digest());
                }
            }
        }
    }

    private void mark(Collection<Digest> digests) {
        List<Digest> fresh = digests.stream().filter(marked::add).toList();
        for (int from = 0; from < fresh.size(); from += DIGESTS_A_BATCH) {
            for (Location at : server.targets()
                    .locate(fresh.subList(from, Math.min(fresh.size(), from + DIGESTS_A_BATCH)))
                    .values()) {
                alive.computeIfAbsent(at.pack(), _ -> new ArrayList<>()).add(at);
                if (at.slot().encoding() == Encoding.RECIPE) {
                    mark(packs.read(at).parts());
                }
            }
        }
    }

    private List<Location> aliveIn(UUID pack) {
        return alive.getOrDefault(pack, List.of());
    }

    /** Dooms every pack that holds anything dead, and these, which may be damaged. */
    public Collector doomWaste(Set<UUID> others) {
        for (UUID pack : census.packs()) {
            if (others.contains(pack) || holdsWaste(pack)) {
                doomed.add(pack);
            }
        }
        return this;
    }

    private boolean holdsWaste(UUID pack) {
        return aliveIn(pack).size() < packs.contents(pack).size();
    }

    public Collector doomSmallPacks() {
        List<UUID> small = census.packs().stream()
                .filter(pack -> listing.sizeOf(pack) < SMALL_PACK_BYTES)
                .toList();
        doomed.addAll(small.size() > 1 ? small : List.of());
        return this;
    }

    /** A pack that no commit names may be an upload that is under way, which would then be refused. Hence the date. */
    public Collector doomStrays(Instant writtenBefore) {
        listing.packs().forEach((pack, blob) -> {
            if (!census.packs().contains(pack)
                    && !census.isCondemned(pack)
                    && blob.written().isBefore(writtenBefore)) {
                strays.add(pack);
            }
        });
        listing.unfinished().stream()
                .filter(blob -> blob.written().isBefore(writtenBefore))
                .forEach(unfinished::add);
        return this;
    }

    /** What {@link #collect} is about to do. */
    public Collected estimate() {
        List<UUID> gone = Stream.of(doomed, strays, leftOver())
                .flatMap(Collection::stream)
                .toList();
        List<Location> moved =
                doomed.stream().flatMap(pack -> aliveIn(pack).stream()).toList();
        long kept = moved.stream()
                .mapToLong(at -> Pack.sizeOf(1, at.slot().length()) - Pack.sizeOf(0, 0))
                .sum();
        return new Collected(
                gone.size(),
                Math.max(0, gone.stream().mapToLong(listing::sizeOf).sum() - kept),
                erased());
    }

    private List<Entry> erased() {
        return erasures.stream().map(Change.Erased::version).distinct().toList();
    }

    /** Condemned by a collection that stopped before it had deleted them. */
    private List<UUID> leftOver() {
        return listing.packs().keySet().stream().filter(census::isCondemned).toList();
    }

    public Collected collect(String author, String message, Progress progress) {
        Collected estimate = estimate();
        copyOut(new Meter(
                doomed.stream()
                        .flatMap(pack -> aliveIn(pack).stream())
                        .mapToLong(at -> at.slot().length())
                        .sum(),
                progress));
        server.commit(Submission.ofUpkeep(author, message, copies, this::condemnation));
        Stream.of(doomed, strays, leftOver()).flatMap(Collection::stream).forEach(packs::delete);
        unfinished.forEach(packs::delete);
        return new Collected(estimate.packs(), estimate.bytes(), erased());
    }

    private void copyOut(LongConsumer progress) {
        for (UUID pack : doomed) {
            List<Location> pieces = new ArrayList<>(aliveIn(pack));
            pieces.sort(Comparator.comparingInt(at -> at.slot().offset()));
            Map<Digest, Piece> read = packs.read(pieces);
            for (Location at : pieces) {
                Copying.copy(requireNonNull(read.get(at.slot().digest())), copies);
                progress.accept(at.slot().length());
            }
            alive.remove(pack);
        }
    }

    private List<Change> condemnation() {
        List<Change.Erased> before = List.copyOf(erasures);
        census.advance(batch -> batch.forEach(this::takeIn));
        mark(before.stream()
                .filter(erased -> !erasures.contains(erased))
                .map(erased -> erased.content().digest())
                .toList());
        copyOut(_ -> {});
        List<Change> changes = new ArrayList<>(erasures);
        if (!doomed.isEmpty() || !strays.isEmpty()) {
            changes.add(new Change.Condemned(
                    Stream.concat(doomed.stream(), strays.stream()).toList()));
        }
        return changes;
    }

    /** The packs that another collection has deleted are missed here, and that is no damage. */
    public static WeirException overtaken() {
        return WeirException.conflict("another gc or purge has just finished; run this one again");
    }

    private void takeIn(Commit commit) {
        spareWhatIsUsedAgain(commit);
        for (Change change : commit.changes()) {
            if (change instanceof Change.Condemned) {
                throw overtaken();
            }
            mark(Referred.by(change, server.targets()).stream()
                    .map(Content::digest)
                    .toList());
        }
        for (UUID pack : commit.packs()) {
            strays.remove(pack);
            mark(packs.contents(pack).stream()
                    .filter(slot -> slot.encoding() == Encoding.RECIPE)
                    .map(Pack.Slot::digest)
                    .toList());
        }
    }
}
