package dev.weir.server.storage;

import dev.weir.client.wire.Delivery;
import dev.weir.client.wire.Transfer;
import dev.weir.content.Copying;
import dev.weir.content.Encoding;
import dev.weir.content.Location;
import dev.weir.content.Pack;
import dev.weir.content.Piece;
import dev.weir.objects.Guids;
import dev.weir.objects.WeirException;
import dev.weir.osd.Packs;
import dev.weir.osd.Upload;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.UUID;

/** Moves one project's content between clients and its packs. */
public record Loading(Packs packs) implements Transfer {
    /** A recipe of this size lists 250 GiB of content. */
    private static final int MOST_BYTES_A_WRITE = 2 * Pack.BYTES;

    @Override
    public List<Piece> read(List<Location> locations) {
        if (locations.stream()
                        .anyMatch(at -> at.slot().offset() < 0
                                || at.slot().length() <= 0
                                || at.slot().end() < 0)
                || locations.stream().mapToLong(at -> at.slot().length()).sum() > MOST_BYTES_A_READ) {
            throw WeirException.invalid("a read takes locations as Locate gave them, of at most 32 MiB in all");
        }
        return List.copyOf(packs.read(locations).values());
    }

    @Override
    public UUID write(List<Piece> pieces) {
        long bytes =
                pieces.stream().mapToLong(piece -> piece.bytes().remaining()).sum();
        if (bytes > MOST_BYTES_A_WRITE || Pack.sizeOf(pieces.size(), (int) bytes) > MOST_BYTES_A_WRITE) {
            throw WeirException.invalid("a pack takes at most 32 MiB, which is also the recipe of 250 GiB of content");
        }
        Pack pack = new Pack(ByteBuffer.allocate(Pack.sizeOf(pieces.size(), (int) bytes)));
        pieces.forEach(piece -> pack.add(checked(piece)));
        UUID id = Guids.next();
        packs.put(id, pack.finish(), pack.slots());
        return id;
    }

    /** Takes in what a client or a job has delivered. Loose pieces must be chunks, which can be checked by themselves. */
    public static Upload unpack(Delivery delivery, Upload upload) {
        if (delivery.pieces().stream().anyMatch(piece -> piece.encoding() == Encoding.RECIPE)
                || delivery.pieces().stream()
                                .mapToLong(piece -> piece.bytes().remaining())
                                .sum()
                        > Delivery.MOST_LOOSE_BYTES) {
            throw WeirException.invalid("recipes, and more than 16 KiB of chunks, go to a target first");
        }
        upload.adopt(delivery.packs());
        delivery.pieces().forEach(piece -> upload.add(checked(piece)));
        return upload;
    }

    /** A false piece would change what a hash stands for, for everyone in the project. */
    private static Piece checked(Piece piece) {
        try {
            if (Copying.check(piece) == 0 && piece.parts().isEmpty()) {
                throw WeirException.invalid("it is empty");
            }
            return piece;
        } catch (WeirException _) {
            throw WeirException.invalid("the piece that was sent as " + piece.digest() + " has another hash");
        }
    }
}
