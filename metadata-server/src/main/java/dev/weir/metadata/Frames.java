package dev.weir.metadata;

import dev.weir.objects.Digest;
import dev.weir.objects.WeirException;
import dev.weir.osd.DurableFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32C;

/**
 * The journal file's format, and the rule that tells a write torn by a crash from damage.
 *
 * <pre>
 * frame = magic:u32 length:u32 position:u64 crc32c(those three) record sha256(previous hash, record)
 * </pre>
 */
final class Frames {
    /** The magic number of the frame that a write starts with. */
    private static final int FIRST = 0x574a4631;

    private static final int FURTHER = 0x574a462b;
    private static final int HEADER = 20;
    private static final int SECTOR = 512;
    private static final int SCAN = 1 << 20;

    private final Path file;
    private final FileChannel channel;

    Frames(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    List<Journal.Cursor> write(Journal.Cursor from, List<byte[]> records) throws IOException {
        int length = 0;
        for (byte[] record : records) {
            length += HEADER + record.length + Digest.BYTES;
        }
        ByteBuffer frames = ByteBuffer.allocate(length);
        List<Journal.Cursor> ends = new ArrayList<>();
        Journal.Cursor at = from;
        for (byte[] record : records) {
            int start = frames.position();
            Digest hash = at.chain(record);
            frames.putInt(ends.isEmpty() ? FIRST : FURTHER)
                    .putInt(record.length)
                    .putLong(at.position() + 1);
            frames.putInt(checksum(frames, start)).put(record).put(hash.toBytes());
            at = new Journal.Cursor(at.position() + 1, from.offset() + frames.position(), hash);
            ends.add(at);
        }
        DurableFiles.write(channel, frames.flip(), from.offset());
        return ends;
    }

    /** Checks that the file still holds the history that a cursor was taken from. */
    void require(Journal.Cursor cursor) throws IOException {
        if (cursor.position() > 0) {
            ByteBuffer hash = DurableFiles.read(channel, cursor.offset() - Digest.BYTES, Digest.BYTES);
            if (hash.remaining() < Digest.BYTES || !Digest.read(hash).equals(cursor.hash())) {
                throw damaged(cursor.position(), "it was cut short, damaged or replaced");
            }
        }
    }

    /** The frame at a cursor; nothing at the end of the file or at a torn last frame. */
    Optional<Journal.Item> read(Journal.Cursor at) throws IOException {
        ByteBuffer header = DurableFiles.read(channel, at.offset(), HEADER);
        if (header.remaining() < HEADER) {
            return Optional.empty();
        }
        if (!isHeader(header, 0)) {
            return tornOrDamaged(at, at.offset() + HEADER);
        }
        int length = header.getInt(Integer.BYTES);
        if (length < 0) {
            return tornOrDamaged(at, at.offset() + HEADER);
        }
        long end = at.offset() + HEADER + length + Digest.BYTES;
        if (end > channel.size()) {
            return Optional.empty();
        }
        ByteBuffer body = DurableFiles.read(channel, at.offset() + HEADER, length + Digest.BYTES);
        byte[] record = new byte[length];
        body.get(record);
        Digest hash = Digest.read(body);
        return hash.equals(at.chain(record))
                ? Optional.of(new Journal.Item(record, new Journal.Cursor(at.position() + 1, end, hash)))
                : tornOrDamaged(at, end);
    }

    /**
     * A power cut can leave whole sectors of the last write blank, and nothing is written after it. Any other bad
     * frame held a commit that was acknowledged, and must not be taken for the end.
     */
    private Optional<Journal.Item> tornOrDamaged(Journal.Cursor at, long badUntil) throws IOException {
        if (hasBlankSector(at.offset(), badUntil) && !writeFollows(at.offset() + 1)) {
            return Optional.empty();
        }
        throw damaged(at.position() + 1, "it fails its checksum");
    }

    private boolean hasBlankSector(long from, long to) throws IOException {
        for (long start = from; start < to; start = (start / SECTOR + 1) * SECTOR) {
            ByteBuffer sector = DurableFiles.read(channel, start, SECTOR - (int) (start % SECTOR));
            if (sector.equals(ByteBuffer.allocate(sector.remaining()))) {
                return true;
            }
        }
        return false;
    }

    private boolean writeFollows(long from) throws IOException {
        for (long start = from; start < channel.size(); start += SCAN) {
            ByteBuffer bytes = DurableFiles.read(channel, start, SCAN + HEADER);
            for (int i = 0; i + HEADER <= bytes.limit(); i++) {
                if (bytes.getInt(i) == FIRST && isHeader(bytes, i)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isHeader(ByteBuffer bytes, int at) {
        return (bytes.getInt(at) == FIRST || bytes.getInt(at) == FURTHER)
                && bytes.getInt(at + HEADER - Integer.BYTES) == checksum(bytes, at);
    }

    private static int checksum(ByteBuffer bytes, int at) {
        CRC32C crc = new CRC32C();
        crc.update(bytes.array(), bytes.arrayOffset() + at, HEADER - Integer.BYTES);
        return (int) crc.getValue();
    }

    private WeirException damaged(long commit, String how) {
        return WeirException.damaged(
                file + " is damaged at commit " + commit + ": " + how + ". Restore the store from a backup");
    }
}
