package dev.weir.osd;

import dev.weir.content.Encoding;
import dev.weir.content.Location;
import dev.weir.content.Pack;
import dev.weir.content.Piece;
import dev.weir.content.PieceSink;
import dev.weir.content.PieceSource;
import dev.weir.content.Workers;
import dev.weir.objects.Digest;
import dev.weir.objects.Guids;
import dev.weir.objects.WeirException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * New content on its way into packs. It can be read back at once, but others see it only when a commit names its packs.
 * Threads may share one; the thread that fills a pack writes it, while the others fill the next.
 */
public final class Upload implements PieceSink, PieceSource {

    private static final int SMALL = 128 << 10;

    /** A pack that is not durable yet. */
    private record Unwritten(UUID id, Pack pack, CompletableFuture<Boolean> written) {}

    private final Targets targets;
    private final Packs packs;
    private final boolean reuses;

    /** The chunks of the recipes in {@link #pieces}. */
    private final Map<Digest, List<Digest>> recipes = new ConcurrentHashMap<>();

    /** The recipes that have come since they were all last checked. */
    private final Set<Digest> unchecked = ConcurrentHashMap.newKeySet();

    private final Map<Digest, Location> pieces = new ConcurrentHashMap<>();
    private final Map<UUID, Unwritten> unwritten = new HashMap<>();
    private final List<UUID> uncommitted = new ArrayList<>();
    private final Deque<ByteBuffer> spareBuffers = new ArrayDeque<>();
    private @Nullable Unwritten filling;

    Upload(Targets targets, boolean reuses) {
        this.reuses = reuses;
        this.targets = targets;
        this.packs = targets.packs();
    }

    @Override
    public boolean contains(Digest digest) {
        return pieces.containsKey(digest) || (reuses && targets.contains(digest));
    }

    @Override
    public void add(Piece piece) {
        Unwritten full = append(piece);
        if (full != null) {
            write(full);
        }
    }

    @Override
    public void addNew(List<Piece> offered) {
        Set<Digest> stored = reuses
                ? targets.locate(offered.stream().map(Piece::digest).toList()).keySet()
                : Set.of();
        for (Piece piece : offered) {
            if (!stored.contains(piece.digest())) {
                add(piece);
            }
        }
    }

    /** Gives the pack that had no room for the piece, if there was one. */
    private synchronized @Nullable Unwritten append(Piece piece) {
        if (pieces.containsKey(piece.digest())) {
            return null;
        }
        Unwritten full =
                filling != null && filling.pack.size() + piece.bytes().remaining() > Pack.BYTES ? seal() : null;
        if (filling == null) {
            ByteBuffer buffer = spareBuffers.isEmpty()
                    ? (full == null ? ByteBuffer.allocate(8 << 10) : ByteBuffer.allocateDirect(Pack.BYTES + 1024))
                    : spareBuffers.pop();
            filling = new Unwritten(Guids.next(), new Pack(buffer), new CompletableFuture<>());
            unwritten.put(filling.id, filling);
        }
        if (piece.encoding() == Encoding.RECIPE) {
            recipes.put(piece.digest(), piece.parts());
            unchecked.add(piece.digest());
        }
        pieces.put(piece.digest(), new Location(filling.id, filling.pack.add(piece)));
        return full;
    }

    private synchronized @Nullable Unwritten seal() {
        Unwritten sealed = filling;
        filling = null;
        return sealed;
    }

    /** A pack that cannot be written stays unwritten, so that every later flush fails too. */
    private void write(Unwritten sealed) {
        try {
            ByteBuffer bytes;
            synchronized (this) {
                bytes = sealed.pack.finish();
            }
            packs.put(sealed.id, bytes, sealed.pack.slots());
            synchronized (this) {
                unwritten.remove(sealed.id);
                uncommitted.add(sealed.id);
                spareBuffers.push(bytes);
            }
            sealed.written.complete(true);
        } catch (RuntimeException | Error e) {
            sealed.written.completeExceptionally(e);
            throw e;
        }
    }

    @Override
    public Piece fetch(Digest digest) {
        Location location = pieces.get(digest);
        if (location == null) {
            return targets.fetch(digest);
        }
        synchronized (this) {
            Unwritten inMemory = unwritten.get(location.pack());
            if (inMemory != null) {
                return location.piece(inMemory.pack.read(location.slot()));
            }
        }
        try {
            return packs.read(location);
        } catch (WeirException e) {
            e.requireDamage();
            if (packs.exists(location.pack())) {
                throw e;
            }
            if (!targets.contains(digest)) {
                throw collected();
            }
            // A commit has named the pack meanwhile, and a collection has moved the piece.
            return targets.fetch(digest);
        }
    }

    /** The refusal of an upload that has lost a pack, or something that it counted on. */
    public static WeirException collected() {
        return WeirException.conflict("garbage collection has just taken part of this upload; store it again");
    }

    @Override
    public Map<Digest, Piece> fetchAll(List<Digest> digests) {
        return targets.fetchAll(
                digests.stream().filter(digest -> !pieces.containsKey(digest)).toList());
    }

    /** Where those of some pieces lie that this or the store has. Its own are there once it has been flushed. */
    public Map<Digest, Location> locate(Collection<Digest> digests) {
        Map<Digest, Location> found = targets.locate(
                digests.stream().filter(digest -> !pieces.containsKey(digest)).toList());
        digests.forEach(digest -> found.computeIfAbsent(digest, pieces::get));
        return found;
    }

    /** Those of some pieces that neither this nor the store has. */
    public List<Digest> lacking(Collection<Digest> digests) {
        List<Digest> lacking = new ArrayList<>();
        for (Digest digest : digests) {
            if (!pieces.containsKey(digest)) {
                lacking.add(digest);
            }
        }
        if (!lacking.isEmpty()) {
            lacking.removeAll(targets.locate(lacking).keySet());
        }
        return lacking;
    }

    /**
     * Takes in packs that a target has written for a client. The target has checked each chunk. A recipe is only the
     * client's word, and a false one would change what a hash stands for, so its content is hashed here.
     */
    public void adopt(List<UUID> written) {
        try {
            takeIn(written);
        } catch (WeirException e) {
            throw e.problem() == WeirException.Problem.DAMAGED
                            && !written.stream().allMatch(packs::exists)
                    ? collected()
                    : e;
        }
    }

    private void takeIn(List<UUID> written) {
        Map<Digest, Location> adopted = packs.locations(written);
        for (UUID pack : written) {
            for (Pack.Slot slot : packs.contents(pack)) {
                if (slot.encoding() == Encoding.RECIPE) {
                    requireTrue(packs.read(new Location(pack, slot)), adopted);
                }
            }
        }
        synchronized (this) {
            pieces.putAll(adopted);
            uncommitted.addAll(written);
        }
    }

    private void requireTrue(Piece recipe, Map<Digest, Location> adopted) {
        recipes.put(recipe.digest(), recipe.parts());
        if (!PieceSource.despiteCollection(() -> targets.shards().hash(chunksOf(recipe, adopted)))
                .equals(recipe.digest())) {
            throw WeirException.invalid("the content that was sent as " + recipe.digest() + " has another hash");
        }
    }

    private List<Location> chunksOf(Piece recipe, Map<Digest, Location> adopted) {
        List<Digest> parts = recipe.parts();
        Map<Digest, Location> others =
                locate(parts.stream().filter(part -> !adopted.containsKey(part)).toList());
        List<Location> chunks = new ArrayList<>();
        for (Digest part : parts) {
            Location at = adopted.getOrDefault(part, others.get(part));
            if (at == null) {
                throw WeirException.conflict(
                        "a chunk of the content " + recipe.digest() + " is not in the store; store it again");
            }
            chunks.add(at);
        }
        return chunks;
    }

    /** Whether the store still has all the chunks that this one's recipes take from it. */
    public boolean hasWholeRecipes() {
        unchecked.clear();
        return recipes.values().stream().allMatch(parts -> lacking(parts).isEmpty());
    }

    /** The same, for the recipes that other threads have added since. */
    public boolean hasWholeLateRecipes() {
        return unchecked.stream()
                .allMatch(recipe ->
                        lacking(recipes.getOrDefault(recipe, List.of())).isEmpty());
    }

    /** Whether it holds no more than a little content, none of which has been written. */
    public synchronized boolean isSmall() {
        return uncommitted.isEmpty()
                && unwritten.size() == (filling == null ? 0 : 1)
                && (filling == null || filling.pack.size() <= SMALL);
    }

    /** Adds the content of a {@link #isSmall small} upload to another, so that the two share a pack and its syncs. */
    public synchronized void copyTo(Upload other) {
        if (filling != null) {
            for (Pack.Slot slot : filling.pack.slots()) {
                other.add(new Piece(slot.digest(), slot.encoding(), filling.pack.read(slot)));
            }
        }
    }

    /** Deletes what has been written, for content that was never meant to be committed. */
    public synchronized void discard() {
        uncommitted.forEach(packs::delete);
        uncommitted.clear();
    }

    /** Makes all that has been added durable, and gives the packs that no commit names yet. */
    public List<UUID> flush() {
        Unwritten last;
        List<Unwritten> underWay;
        synchronized (this) {
            last = seal();
            underWay = List.copyOf(unwritten.values());
        }
        if (last != null) {
            write(last);
        }
        underWay.forEach(pack -> Workers.await(pack.written));
        synchronized (this) {
            return List.copyOf(uncommitted);
        }
    }

    /** Takes note that a commit has named these packs. From now on the store says where their pieces lie. */
    public synchronized void committed(List<UUID> packs) {
        Set<UUID> named = new HashSet<>(packs);
        uncommitted.removeAll(named);
        pieces.values().removeIf(at -> named.contains(at.pack()));
        recipes.keySet().retainAll(pieces.keySet());
    }
}
