package dev.weir.osd;

import dev.weir.content.Pack;
import dev.weir.content.Piece;
import dev.weir.content.PieceSink;
import dev.weir.content.PieceSource;
import dev.weir.content.Workers;
import dev.weir.objects.Digest;
import dev.weir.objects.Guids;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * New content on its way into packs. It can be read back at once, but others see it only when a commit names its packs.
 * Threads may share one; the thread that fills a pack writes it, while the others fill the next.
 */
public final class Upload implements PieceSink, PieceSource {
    private static final int PACK_BYTES = 16 << 20;

    /** A pack that is not durable yet. */
    private record Unwritten(UUID id, Pack pack, CompletableFuture<Boolean> written) {}

    private final Targets targets;
    private final BlobStore blobs;
    private final Map<Digest, Location> pieces = new ConcurrentHashMap<>();
    private final Map<UUID, Unwritten> unwritten = new HashMap<>();
    private final List<UUID> uncommitted = new ArrayList<>();
    private final Deque<ByteBuffer> spareBuffers = new ArrayDeque<>();
    private @Nullable Unwritten filling;

    Upload(Targets targets, BlobStore blobs) {
        this.targets = targets;
        this.blobs = blobs;
    }

    @Override
    public boolean contains(Digest digest) {
        return pieces.containsKey(digest) || targets.contains(digest);
    }

    @Override
    public void add(Piece piece) {
        Unwritten full = append(piece);
        if (full != null) {
            write(full);
        }
    }

    /** Gives the pack that had no room for the piece, if there was one. */
    private synchronized @Nullable Unwritten append(Piece piece) {
        if (pieces.containsKey(piece.digest())) {
            return null;
        }
        Unwritten full =
                filling != null && filling.pack.size() + piece.bytes().remaining() > PACK_BYTES ? seal() : null;
        if (filling == null) {
            ByteBuffer buffer = spareBuffers.isEmpty()
                    ? ByteBuffer.allocateDirect(full == null ? 64 << 10 : PACK_BYTES + 1024)
                    : spareBuffers.pop();
            filling = new Unwritten(Guids.next(), new Pack(buffer), new CompletableFuture<>());
            unwritten.put(filling.id, filling);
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
            blobs.put(Location.keyOf(sealed.id), bytes);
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
        return location.read(blobs);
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

    /** Takes note that a commit has named these packs. */
    public synchronized void committed(List<UUID> packs) {
        uncommitted.removeAll(new HashSet<>(packs));
    }
}
