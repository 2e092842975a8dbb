package dev.weir.content;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.weir.objects.Digest;
import dev.weir.objects.WeirException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;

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
    public record Slot(Digest digest, Encoding encoding, int offset, int length) {
        public int end() {
            return offset + length;
        }
    }

    /** A pack is closed before it grows past this. */
    public static final int BYTES = 16 << 20;

    private static final byte[] MAGIC = "WEIRPAK1".getBytes(US_ASCII);
    private static final int ROW = Digest.BYTES + 1 + Integer.BYTES;
    private static final int TRAILER = Integer.BYTES + Digest.BYTES;

    private static final int USUAL_TABLE = 8 << 10;

    private final List<Slot> slots = new ArrayList<>();
    private ByteBuffer bytes;

    /** Starts a pack in {@code buffer}, which it takes over and replaces with a larger one when it must. */
    public Pack(ByteBuffer buffer) {
        bytes = buffer.clear();
        reserve(MAGIC.length).put(MAGIC);
    }

    /** The room that a pack of these many pieces, of this many bytes in all, takes. */
    public static int sizeOf(int pieces, int bytes) {
        return MAGIC.length + bytes + pieces * ROW + TRAILER;
    }

    /** The table of contents of a stored pack. {@code tail} gives its last bytes, or all of them if it has fewer. */
    public static List<Slot> contents(IntFunction<ByteBuffer> tail) {
        ByteBuffer end = tail.apply(USUAL_TABLE);
        if (end.remaining() < MAGIC.length + TRAILER) {
            throw damagedContents();
        }
        long length = Integer.toUnsignedLong(end.getInt(end.limit() - TRAILER)) * ROW + TRAILER;
        if (length > end.remaining()) {
            end = tail.apply((int) Math.min(length, 2 * BYTES));
        }
        if (length > end.remaining()) {
            throw damagedContents();
        }
        ByteBuffer rows = end.slice(end.limit() - (int) length, (int) length - Digest.BYTES);
        ByteBuffer trailer = end.slice(end.limit() - Digest.BYTES, Digest.BYTES);
        if (!Digest.of(rows).equals(Digest.read(trailer))) {
            throw damagedContents();
        }
        List<Slot> slots = new ArrayList<>();
        for (int offset = MAGIC.length; rows.remaining() >= ROW; ) {
            Slot slot = new Slot(Digest.read(rows), Encoding.of(rows.get()), offset, rows.getInt());
            if (slot.length() < 0 || slot.end() < 0) {
                throw damagedContents();
            }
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

    public List<Slot> slots() {
        return Collections.unmodifiableList(slots);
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
            int capacity =
                    Math.max(Math.min(8 * bytes.capacity(), BYTES), bytes.position() + length + bytes.capacity() / 8);
            // The kernel copies from a direct buffer without a stop in between, but making one is slow.
            bytes = (capacity < 1 << 20 ? ByteBuffer.allocate(capacity) : ByteBuffer.allocateDirect(capacity))
                    .put(bytes.flip());
        }
        return bytes;
    }
}
