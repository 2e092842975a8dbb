package dev.weir.server.cluster;

import dev.weir.metadata.Journal;
import dev.weir.objects.Digest;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The records of one append, as a blob. A cursor's offset is the position before the segment that holds its next record.
 *
 * <pre>
 * segment = hash before:32  (length:u32 record)*  hash after:32
 * </pre>
 */
record Segment(Journal.Cursor start, List<Journal.Item> items) {
    static Segment of(long position, Digest hash, List<byte[]> records) {
        Journal.Cursor start = new Journal.Cursor(position, position, hash);
        List<Journal.Item> items = new ArrayList<>();
        Journal.Cursor at = start;
        for (byte[] record : records) {
            boolean last = items.size() == records.size() - 1;
            at = new Journal.Cursor(at.position() + 1, last ? at.position() + 1 : position, at.chain(record));
            items.add(new Journal.Item(record, at));
        }
        return new Segment(start, items);
    }

    /** Nothing if the bytes fail their hash. */
    static Optional<Segment> read(long position, ByteBuffer bytes) {
        if (bytes.remaining() <= 2 * Digest.BYTES) {
            return Optional.empty();
        }
        Digest before = Digest.read(bytes);
        List<byte[]> records = new ArrayList<>();
        while (bytes.remaining() > Digest.BYTES) {
            int length = bytes.getInt();
            if (length < 0 || length > bytes.remaining() - Digest.BYTES) {
                return Optional.empty();
            }
            records.add(new byte[length]);
            bytes.get(records.getLast());
        }
        return Optional.of(of(position, before, records))
                .filter(segment -> segment.end().hash().equals(Digest.read(bytes)));
    }

    Journal.Cursor end() {
        return items.getLast().end();
    }

    int size() {
        return 2 * Digest.BYTES
                + items.stream()
                        .mapToInt(item -> Integer.BYTES + item.record().length)
                        .sum();
    }

    ByteBuffer bytes() {
        ByteBuffer bytes = ByteBuffer.allocate(size()).put(start.hash().toBytes());
        items.forEach(item -> bytes.putInt(item.record().length).put(item.record()));
        return bytes.put(end().hash().toBytes()).flip();
    }
}
