package dev.weir.content;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdException;
import dev.weir.objects.Digest;
import dev.weir.objects.WeirException;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The unit of storage and of deduplication: a chunk, or the recipe that joins chunks. Content of one chunk has that
 * chunk's digest, so it needs no recipe.
 *
 * @param bytes its stored form, in a buffer that is backed by an array
 */
public record Piece(Digest digest, Encoding encoding, ByteBuffer bytes) {
    private static final int ZSTD_LEVEL = 1;
    /** Below this, compression saves less than the index spends on a piece. */
    private static final int SMALLEST_TO_COMPRESS = 1024;

    private static final int SAMPLES = 512;

    /** A chunk, compressed if that saves a tenth. A plain piece shares {@code data}. */
    static Piece ofChunk(Digest digest, byte[] data, int offset, int length) {
        if (length >= SMALLEST_TO_COMPRESS && !looksRandom(data, offset, length)) {
            byte[] packed = new byte[(int) Zstd.compressBound(length)];
            int size = (int) Zstd.compressByteArray(packed, 0, packed.length, data, offset, length, ZSTD_LEVEL);
            if (size < length - length / 10) {
                return new Piece(digest, Encoding.ZSTD, ByteBuffer.wrap(packed, 0, size));
            }
        }
        return new Piece(digest, Encoding.PLAIN, ByteBuffer.wrap(data, offset, length));
    }

    /** Spares zstd the bytes that are compressed already, among which two samples agree once in 256. */
    private static boolean looksRandom(byte[] data, int offset, int length) {
        int[] seen = new int[256];
        int stride = (length / SAMPLES - 1) | 1;
        int agreements = 0;
        for (int i = 0; i < SAMPLES; i++) {
            agreements += seen[data[offset + i * stride] & 0xff]++;
        }
        int byChance = SAMPLES * (SAMPLES - 1) / 2 / 256;
        return agreements < byChance + byChance / 4;
    }

    /** The same piece, in a buffer of its own. */
    public Piece copy() {
        return new Piece(
                digest,
                encoding,
                ByteBuffer.allocate(bytes.remaining()).put(bytes.duplicate()).flip());
    }

    /** The chunk's own bytes, checked against its digest. */
    public ByteBuffer verifiedChunk() {
        ByteBuffer chunk = chunk();
        if (!Digest.of(chunk).equals(digest)) {
            throw damaged(null);
        }
        return chunk;
    }

    /** The chunk's own bytes, unchecked. */
    public ByteBuffer chunk() {
        return switch (encoding) {
            case PLAIN -> bytes.duplicate();
            case ZSTD -> decompressed();
            case RECIPE -> throw damaged(null);
        };
    }

    /** The chunks that a recipe joins; none for a piece that is a chunk itself. */
    public List<Digest> parts() {
        return encoding == Encoding.RECIPE ? Recipe.chunks(this) : List.of();
    }

    private ByteBuffer decompressed() {
        if (!bytes.hasRemaining()) {
            throw damaged(null);
        }
        try {
            int start = bytes.arrayOffset() + bytes.position();
            long size = Zstd.getFrameContentSize(bytes.array(), start, bytes.remaining());
            if (size < 0 || size > Chunker.MAX) {
                throw damaged(null);
            }
            byte[] chunk = new byte[(int) size];
            Zstd.decompressByteArray(chunk, 0, chunk.length, bytes.array(), start, bytes.remaining());
            return ByteBuffer.wrap(chunk);
        } catch (ZstdException e) {
            throw damaged(e);
        }
    }

    WeirException damaged(@Nullable Throwable cause) {
        return WeirException.damaged("its stored bytes are damaged (piece " + digest + " fails its checksum)", cause);
    }
}
