package dev.weir.content;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.weir.objects.Digest;
import dev.weir.objects.WeirException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * The pack format. A pack is immutable and describes itself, so every index can be rebuilt from the packs.
 *
 * <pre>
 * pack    = MAGIC piece* row* count:u32 sha256(row* count)
 * row     = digest:32 encoding:u8 length:u32       one for each piece, in order
 * </pre>
 */
public final class Pack {
    /** Where one piece lies in its pack. */
    public record Slot(Digest digest, Encoding encoding, int offset, int length) {}

    /** Reads a range of a pack's bytes. */
    @FunctionalInterface
    public interface Ranges {
        ByteBuffer read(long offset, int length);
    }

    private static final byte[] MAGIC = "WEIRPAK1".getBytes(US_ASCII);
    private static final int ROW = Digest.BYTES + 1 + Integer.BYTES;
    private static final int TRAILER = Integer.BYTES + Digest.BYTES;

    private final List<Slot> slots = new ArrayList<>();
    private ByteBuffer bytes;

    /** Starts a pack in {@code buffer}, which it takes over and replaces with a larger one when it must. */
    public Pack(ByteBuffer buffer) {
        bytes = buffer.clear();
        reserve(MAGIC.length).put(MAGIC);
    }

    /** The table of contents of a stored pack of {@code size} bytes. */
    public static List<Slot> contents(long size, Ranges pack) {
        if (size < MAGIC.length + TRAILER) {
            throw damagedContents();
        }
        ByteBuffer trailer = pack.read(size - TRAILER, TRAILER);
        long length = Integer.toUnsignedLong(trailer.getInt()) * ROW + Integer.BYTES;
        if (length > size - MAGIC.length - Digest.BYTES) {
            throw damagedContents();
        }
        ByteBuffer rows = pack.read(size - Digest.BYTES - length, (int) length);
        if (!Digest.of(rows).equals(Digest.read(trailer))) {
            throw damagedContents();
        }
        List<Slot> slots = new ArrayList<>();
        for (int offset = MAGIC.length; rows.remaining() >= ROW; ) {
            Slot slot = new Slot(Digest.read(rows), Encoding.of(rows.get()), offset, rows.getInt());
            slots.add(slot);
            offset += slot.length();
        }
        return slots;
    }

    private static WeirException damagedContents() {
        return WeirException.damaged("its table of contents is damaged");
    }

    public Slot add(Piece piece) {
        Slot slot = new Slot(
                piece.digest(),
                piece.encoding(),
                bytes.position(),
                piece.bytes().remaining());
        reserve(slot.length()).put(piece.bytes().duplicate());
        slots.add(slot);
        return slot;
    }

    /** A copy of a piece that was added. */
    public ByteBuffer read(Slot slot) {
        byte[] copy = new byte[slot.length()];
        bytes.get(slot.offset(), copy);
        return ByteBuffer.wrap(copy);
    }

    /** How long the pack would be if it ended now. */
    public int size() {
        return bytes.position() + slots.size() * ROW + TRAILER;
    }

    /** Ends the pack, and gives all its bytes. */
    public ByteBuffer finish() {
        ByteBuffer rows = ByteBuffer.allocate(slots.size() * ROW + Integer.BYTES);
        for (Slot slot : slots) {
            rows.put(slot.digest().toBytes()).put(slot.encoding().code()).putInt(slot.length());
        }
        byte[] table = rows.putInt(slots.size()).array();
        return reserve(table.length + Digest.BYTES)
                .put(table)
                .put(Digest.of(table).toBytes())
                .flip();
    }

    private ByteBuffer reserve(int length) {
        if (bytes.remaining() < length) {
            // Direct, so that the kernel copies from it without a stop in between.
            bytes = ByteBuffer.allocateDirect(Math.max(4 * bytes.capacity(), bytes.position() + length))
                    .put(bytes.flip());
        }
        return bytes;
    }
}
