package dev.weir.metadata;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.objects.WeirException;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What every journal does. An implementation's test extends this. */
public abstract class JournalContract {
    /** A new view of the same journal, as another process would have. */
    protected abstract Journal open();

    /** Where those who write at the same time get their views. */
    protected Supplier<Journal> writers() {
        return this::open;
    }

    protected static Journal.Cursor append(Journal journal, Journal.Cursor at, String record) {
        return journal.append(at, List.of(record.getBytes(UTF_8))).getFirst();
    }

    protected static List<String> records(Journal journal, Journal.Cursor from) {
        return journal.read(from, 1000).stream()
                .map(item -> new String(item.record(), UTF_8))
                .toList();
    }

    @Test
    void recordsReadBackInOrderFromAnyPlace() {
        Journal.Cursor first = append(open(), Journal.Cursor.START, "a");
        Journal.Cursor last = append(open(), append(open(), first, "b"), "c");

        assertThat(records(open(), Journal.Cursor.START)).containsExactly("a", "b", "c");
        assertThat(records(open(), first)).containsExactly("b", "c");
        assertThat(open().read(first, 1)).hasSize(1);
        assertThat(records(open(), last)).isEmpty();
        assertThat(last.position()).isEqualTo(3);
    }

    @Test
    void ofManyWritersAtOnePlaceExactlyOneWins() {
        Supplier<Journal> writers = writers();
        List<String> winners = IntStream.range(0, 16)
                .parallel()
                .mapToObj(String::valueOf)
                .filter(record -> !writers.get()
                        .append(Journal.Cursor.START, List.of(record.getBytes(UTF_8)))
                        .isEmpty())
                .toList();

        assertThat(winners).hasSize(1).isEqualTo(records(open(), Journal.Cursor.START));
    }

    @Test
    void aCursorFromAnotherHistoryIsRefused() {
        Journal.Cursor end = append(open(), Journal.Cursor.START, "a");
        Journal.Cursor foreign = new Journal.Cursor(1, end.offset(), Journal.Cursor.START.chain(new byte[1]));

        assertThatThrownBy(() -> open().read(foreign, 1)).isInstanceOf(WeirException.class);
    }

    @Test
    void recordsThatWentInTogetherEachHaveAPlace() {
        List<Journal.Cursor> ends = open().append(
                        Journal.Cursor.START,
                        Stream.of("a", "b", "c")
                                .map(record -> record.getBytes(UTF_8))
                                .toList());
        append(open(), ends.get(2), "d");

        assertThat(open().read(Journal.Cursor.START, 3))
                .extracting(Journal.Item::end)
                .isEqualTo(ends);
        assertThat(records(open(), ends.getFirst())).containsExactly("b", "c", "d");
    }
}
