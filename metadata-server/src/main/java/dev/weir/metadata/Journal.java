package dev.weir.metadata;

import dev.weir.objects.Digest;
import dev.weir.objects.WeirException;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.List;
import java.util.function.LongSupplier;

/** An ordered, durable, hash-chained list of records. Threads and processes may share one. */
public interface Journal {
    /**
     * The place just after a record.
     *
     * @param position how many records lie before it
     * @param offset where the journal keeps that place; it means nothing to others
     * @param hash covers every record before it
     */
    record Cursor(long position, long offset, Digest hash) {
        public static final Cursor START = new Cursor(0, 0, Digest.read(ByteBuffer.allocate(Digest.BYTES)));

        /** The hash of the chain once {@code record} follows this place. */
        public Digest chain(byte[] record) {
            MessageDigest hasher = Digest.hasher();
            hasher.update(hash.toBytes());
            hasher.update(record);
            return Digest.finish(hasher);
        }
    }

    /** A record, with the place after it. */
    @SuppressWarnings("ArrayRecordComponent")
    record Item(byte[] record, Cursor end) {}

    /**
     * Adds records if the journal still ends at {@code expected}. On return they are durable: this is the commit point.
     * After a crash, or {@link WeirException.Problem#UNAVAILABLE}, the first few may or may not be there.
     *
     * @return the place after each, or nothing if another record got there first
     */
    List<Cursor> append(Cursor expected, List<byte[]> records);

    /**
     * Some of the durable records after {@code from}, and none only at the end.
     *
     * @throws WeirException if the next record is damaged, or the journal does not reach {@code from}
     */
    List<Item> read(Cursor from, int limit);

    /** Refuses a journal that ends before a record which it is known to have had. {@code end} reads to its end. */
    default void requireNothingLost(LongSupplier end) {}
}
