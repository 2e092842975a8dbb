package dev.weir.server.cluster;

import static java.util.Objects.requireNonNull;

import dev.weir.metadata.Journal;
import dev.weir.objects.Digest;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.HexFormat;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * All that ZooKeeper holds of a journal: where it ends, and which leader's segments count.
 *
 * @param epoch raised by each leader that takes over
 * @param writers the epoch that wrote each stretch of the journal, by the stretch's first position
 */
record JournalHead(long epoch, Journal.Cursor end, NavigableMap<Long, Long> writers) {
    static final JournalHead EMPTY = new JournalHead(0, Journal.Cursor.START, Collections.emptyNavigableMap());

    /** The form is {@code EPOCH POSITION HASH FIRST:EPOCH...}. */
    static JournalHead parse(String text) {
        String[] words = text.split(" ", -1);
        NavigableMap<Long, Long> writers = new TreeMap<>();
        Stream.of(words)
                .skip(3)
                .map(pair -> pair.split(":", -1))
                .forEach(pair -> writers.put(Long.valueOf(pair[0]), Long.valueOf(pair[1])));
        long position = Long.parseLong(words[1]);
        Digest hash = Digest.read(ByteBuffer.wrap(HexFormat.of().parseHex(words[2])));
        return new JournalHead(Long.parseLong(words[0]), new Journal.Cursor(position, position, hash), writers);
    }

    String text() {
        StringBuilder text = new StringBuilder(epoch + " " + end.position() + " " + end.hash());
        writers.forEach(
                (first, writer) -> text.append(' ').append(first).append(':').append(writer));
        return text.toString();
    }

    long writerOf(long position) {
        return requireNonNull(writers.floorEntry(position)).getValue();
    }

    JournalHead followedBy(Segment segment, long writer) {
        NavigableMap<Long, Long> more = new TreeMap<>(writers);
        if (writers.isEmpty() || writers.lastEntry().getValue() != writer) {
            more.put(end.position() + 1, writer);
        }
        return new JournalHead(writer, segment.end(), more);
    }

    JournalHead inEpoch(long later) {
        return new JournalHead(later, end, writers);
    }
}
