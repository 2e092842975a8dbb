package dev.weir.osd;

import static java.util.Objects.requireNonNull;

import dev.weir.content.Copying;
import dev.weir.content.Location;
import dev.weir.content.Pack;
import dev.weir.content.Piece;
import dev.weir.content.Workers;
import dev.weir.objects.Digest;
import dev.weir.objects.WeirException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.NoSuchFileException;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Future;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A project's packs on a blob store. Threads may share it. */
public final class Packs {
    /**
     * What the blob store has.
     *
     * @param foreign the places of whatever is neither a pack nor the start of one
     */
    public record Listing(Map<UUID, BlobStore.Blob> packs, List<BlobStore.Blob> unfinished, List<String> foreign) {
        public long sizeOf(UUID pack) {
            BlobStore.Blob blob = packs.get(pack);
            return blob == null ? 0 : blob.size();
        }
    }

    /** What reading every byte of a pack has shown. {@code fault} is empty if it is sound. */
    public record Condition(String fault, List<Location> badPieces) {}

    private static final String SUFFIX = ".pack";

    /** Reading this many bytes that nobody wants costs less than another request. */
    private static final int WIDEST_GAP = 512 << 10;

    private static final int CHUNKS_A_READ = 12;
    private static final int TABLES_KEPT = 32;

    private final BlobStore blobs;

    /** Every shard reads the table of each new pack, and mostly just after this process has written it. */
    private final Map<UUID, List<Pack.Slot>> recent = new LinkedHashMap<>();

    public Packs(BlobStore blobs) {
        this.blobs = blobs;
    }

    private static String keyOf(UUID pack) {
        return pack + SUFFIX;
    }

    /** Stores the bytes of a finished pack. */
    public void put(UUID id, ByteBuffer bytes, List<Pack.Slot> contents) {
        try {
            blobs.put(keyOf(id), bytes);
        } catch (UncheckedIOException e) {
            // Only the rename at the end of a write has two files to name.
            throw e.getCause() instanceof NoSuchFileException gone && gone.getOtherFile() != null
                    ? Upload.collected()
                    : e;
        }
        remember(id, contents);
    }

    boolean exists(UUID pack) {
        return blobs.tail(keyOf(pack), 1).isPresent();
    }

    public void delete(UUID pack) {
        blobs.delete(keyOf(pack));
        synchronized (recent) {
            recent.remove(pack);
        }
    }

    /**
     * A pack's table of contents.
     *
     * @throws WeirException if the pack is missing or its table is damaged
     */
    public List<Pack.Slot> contents(UUID pack) {
        synchronized (recent) {
            List<Pack.Slot> known = recent.get(pack);
            if (known != null) {
                return known;
            }
        }
        String key = keyOf(pack);
        return remember(pack, Pack.contents(length -> blobs.tail(key, length).orElseThrow(() -> blobs.missing(key))));
    }

    private List<Pack.Slot> remember(UUID pack, List<Pack.Slot> contents) {
        synchronized (recent) {
            recent.put(pack, contents);
            if (recent.size() > TABLES_KEPT) {
                recent.remove(recent.keySet().iterator().next());
            }
        }
        return contents;
    }

    public Listing list() {
        Listing listing = new Listing(new HashMap<>(), new ArrayList<>(), new ArrayList<>());
        Pattern names = Pattern.compile("([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})\\.pack(\\.tmp)?");
        for (BlobStore.Blob blob : blobs.list("", "")) {
            Matcher name = names.matcher(blob.name());
            if (!name.matches()) {
                listing.foreign.add(blobs.placeOf(blob.name()));
            } else if (name.group(2) != null) {
                listing.unfinished.add(blob);
            } else {
                listing.packs.put(UUID.fromString(name.group(1)), blob);
            }
        }
        return listing;
    }

    /** If its writer is still at it, that write fails. */
    public void delete(BlobStore.Blob unfinished) {
        blobs.delete(unfinished.name());
    }

    public Condition examine(UUID pack) {
        String key = keyOf(pack);
        ByteBuffer bytes = blobs.read(key).orElse(null);
        if (bytes == null) {
            return new Condition(blobs.placeOf(key) + " is missing", List.of());
        }
        try {
            List<Location> bad = new ArrayList<>();
            for (Pack.Slot slot : contentsOf(bytes)) {
                Location at = new Location(pack, slot);
                if (!isSound(at.piece(bytes.slice(slot.offset(), slot.length())))) {
                    bad.add(at);
                }
            }
            return new Condition(
                    bad.isEmpty() ? "" : blobs.placeOf(key) + " is damaged in " + bad.size() + " of its pieces", bad);
        } catch (WeirException e) {
            return new Condition(blobs.placeOf(key) + ": " + e.getMessage(), List.of());
        }
    }

    /** The table of contents of a whole pack, whose pieces fill it exactly. */
    public static List<Pack.Slot> contentsOf(ByteBuffer pack) {
        List<Pack.Slot> slots =
                Pack.contents(length -> pack.slice(Math.max(0, pack.limit() - length), Math.min(length, pack.limit())));
        if (Pack.sizeOf(slots.size(), slots.stream().mapToInt(Pack.Slot::length).sum()) != pack.limit()) {
            throw WeirException.damaged("it is not as long as its table of contents says");
        }
        return slots;
    }

    private static boolean isSound(Piece piece) {
        try {
            Copying.check(piece);
            return true;
        } catch (WeirException damaged) {
            return false;
        }
    }

    /** The same packs, with nothing known of them yet. */
    public Packs afresh() {
        return new Packs(blobs);
    }

    /** Where the pieces of some packs lie. */
    public Map<Digest, Location> locations(List<UUID> packs) {
        Map<Digest, Location> found = new HashMap<>();
        packs.forEach(pack -> contents(pack).forEach(slot -> found.put(slot.digest(), new Location(pack, slot))));
        return found;
    }

    public Piece read(Location at) {
        return at.piece(
                blobs.get(keyOf(at.pack()), at.slot().offset(), at.slot().length()));
    }

    /** Reads pieces, with one request for those that lie close together. */
    public Map<Digest, Piece> read(Collection<Location> locations) {
        List<Location> sorted = new ArrayList<>(locations);
        sorted.sort(Comparator.comparing(Location::pack)
                .thenComparingInt(at -> at.slot().offset()));
        Map<Digest, Piece> pieces = new HashMap<>();
        for (int from = 0, to = 1; from < sorted.size(); from = to++) {
            while (to < sorted.size() && areClose(sorted.get(to - 1), sorted.get(to))) {
                to++;
            }
            int start = sorted.get(from).slot().offset();
            ByteBuffer bytes = blobs.get(
                    keyOf(sorted.get(from).pack()),
                    start,
                    sorted.get(to - 1).slot().end() - start);
            for (Location at : sorted.subList(from, to)) {
                pieces.put(
                        at.slot().digest(),
                        at.piece(bytes.slice(
                                at.slot().offset() - start, at.slot().length())));
            }
        }
        return pieces;
    }

    private static boolean areClose(Location one, Location next) {
        return one.pack().equals(next.pack())
                && next.slot().offset() - one.slot().end() <= WIDEST_GAP;
    }

    /** The hash of some chunks' bytes, in their order. The next are read while these are hashed. */
    public Digest hash(List<Location> chunks) {
        MessageDigest whole = Digest.hasher();
        Future<Map<Digest, Piece>> next = readFrom(chunks, 0);
        for (int from = 0; from < chunks.size(); from += CHUNKS_A_READ) {
            Map<Digest, Piece> read = Workers.await(next);
            next = readFrom(chunks, from + CHUNKS_A_READ);
            batch(chunks, from)
                    .forEach(at -> whole.update(
                            requireNonNull(read.get(at.slot().digest())).chunk()));
        }
        return Digest.finish(whole);
    }

    private Future<Map<Digest, Piece>> readFrom(List<Location> chunks, int from) {
        return Workers.start(() -> read(batch(chunks, from)));
    }

    private static List<Location> batch(List<Location> chunks, int from) {
        return chunks.subList(Math.min(chunks.size(), from), Math.min(chunks.size(), from + CHUNKS_A_READ));
    }
}
