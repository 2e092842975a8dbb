package dev.weir.client.remote;

import dev.weir.client.wire.Delivery;
import dev.weir.client.wire.Transfer;
import dev.weir.content.Encoding;
import dev.weir.content.Location;
import dev.weir.content.Pack;
import dev.weir.content.Piece;
import dev.weir.content.PieceSink;
import dev.weir.objects.Digest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;

/**
 * Gathers a pack's worth of pieces at a time, and sends a target those that the project lacks. Threads may share one;
 * the thread that fills a batch sends it, while the others fill the next.
 */
public class Outbox implements PieceSink {
    private final Function<List<Digest>, List<Location>> locator;
    private final Transfer transfer;
    private final Set<Digest> added = ConcurrentHashMap.newKeySet();
    private final Queue<UUID> packs = new ConcurrentLinkedQueue<>();
    private List<Piece> filling = new ArrayList<>();
    private int bytes;

    public Outbox(Function<List<Digest>, List<Location>> locator, Transfer transfer) {
        this.locator = locator;
        this.transfer = transfer;
    }

    @Override
    public boolean contains(Digest digest) {
        return added.contains(digest);
    }

    @Override
    public void add(Piece piece) {
        if (added.add(piece.digest())) {
            send(append(piece.copy()));
        }
    }

    /** Gives the batch that had no room for the piece, if there was one. */
    private synchronized List<Piece> append(Piece piece) {
        List<Piece> full =
                Pack.sizeOf(filling.size() + 1, bytes + piece.bytes().remaining()) > Pack.BYTES ? take() : List.of();
        filling.add(piece);
        bytes += piece.bytes().remaining();
        return full;
    }

    private synchronized List<Piece> take() {
        List<Piece> batch = filling;
        filling = new ArrayList<>();
        bytes = 0;
        return batch;
    }

    private void send(List<Piece> batch) {
        if (batch.isEmpty()) {
            return;
        }
        Set<Digest> stored = new HashSet<>();
        locator.apply(batch.stream().map(Piece::digest).toList())
                .forEach(at -> stored.add(at.slot().digest()));
        List<Piece> lacking =
                batch.stream().filter(piece -> !stored.contains(piece.digest())).toList();
        if (!lacking.isEmpty()) {
            packs.add(transfer.write(lacking));
        }
    }

    /** Hands all that has been added to {@code receiver}. If that throws, the next delivery has it again. */
    public synchronized <T> T deliver(Function<Delivery, T> receiver) {
        if (bytes > Delivery.MOST_LOOSE_BYTES
                || !packs.isEmpty()
                || filling.stream().anyMatch(piece -> piece.encoding() == Encoding.RECIPE)) {
            send(filling);
            take();
        }
        T result = receiver.apply(new Delivery(List.copyOf(packs), filling));
        packs.clear();
        added.clear();
        take();
        return result;
    }
}
