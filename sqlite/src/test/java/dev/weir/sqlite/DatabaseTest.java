package dev.weir.sqlite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DatabaseTest {
    private static final int HEADER_BYTES = 100;

    private static Tuple text(String text) {
        return new Tuple().add(text);
    }

    private static String word(Random random) {
        return random.ints(random.nextInt(7), 0, 5)
                .mapToObj(List.of("\0", "\1", "\2", "a", "é")::get)
                .collect(Collectors.joining());
    }

    private static Map.Entry<String, String> pair(Fields row) {
        return Map.entry(row.text(), row.text());
    }

    @Property(tries = 10, seed = "1")
    void twoConnectionsSeeOneSortedMap(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        NavigableMap<String, String> model = new TreeMap<>();
        Path file = Files.createTempFile("weir", ".db");
        try (Database one = Database.open(file, 1);
                Database other = Database.open(file, 1)) {
            List<Table> tables = List.of(one.table('t'), other.table('t'));
            for (int round = 0; round < 30; round++) {
                int writer = random.nextInt(2);
                List.of(one, other).get(writer).transaction(() -> change(tables.get(writer), model, random));
                Table table = tables.get(random.nextInt(2));
                String low = word(random);
                String high = low + word(random);

                assertThat(table.all().list(DatabaseTest::pair)).containsExactlyElementsOf(model.entrySet());
                assertThat(table.get(text(low)).map(Fields::text)).isEqualTo(Optional.ofNullable(model.get(low)));
                assertThat(table.startingWith(low).list(DatabaseTest::pair))
                        .containsExactlyElementsOf(
                                model.subMap(low, low + "\uffff").entrySet());
                assertThat(table.all()
                                .from(text(low))
                                .through(text(high))
                                .backwards()
                                .list(DatabaseTest::pair))
                        .containsExactlyElementsOf(model.subMap(low, true, high, true)
                                .descendingMap()
                                .entrySet());
            }
        } finally {
            Files.delete(file);
        }
    }

    private static void change(Table table, Map<String, String> model, Random random) {
        for (int i = 0; i < 60; i++) {
            String key = word(random);
            String value = "v".repeat(random.nextInt(random.nextInt(40) == 0 ? 9000 : 200));
            if (random.nextInt(4) == 0) {
                table.remove(text(key));
                model.remove(key);
            } else {
                assertThat(table.put(text(key), text(value)).map(Fields::text))
                        .isEqualTo(Optional.ofNullable(model.put(key, value)));
            }
        }
    }

    @Test
    void aTransactionThatThrowsLeavesNothing(@TempDir Path folder) {
        try (Database database = Database.open(folder.resolve("db"), 1)) {
            Table table = database.table('t');

            assertThatThrownBy(() -> database.transaction(() -> {
                        table.add(text("half"));
                        throw new IllegalStateException("stopped");
                    }))
                    .hasMessage("stopped");

            assertThat(table.all().list(Fields::text)).isEmpty();
        }
    }

    @Test
    void aTransactionMayChangeMoreBlocksThanAreKeptInMemory(@TempDir Path folder) {
        try (Database database = Database.open(folder.resolve("db"), 1)) {
            Table table = database.table('t');
            for (String value : List.of("a".repeat(2100), "b".repeat(2100))) {
                database.transaction(() ->
                        LongStream.range(0, 9000).forEach(key -> table.put(new Tuple().add(key), text(value))));
            }

            assertThat(table.all().list(row -> row.number() + row.text().substring(0, 1)))
                    .isEqualTo(
                            LongStream.range(0, 9000).mapToObj(key -> key + "b").toList());
        }
    }

    @Test
    void aFileOfAnotherLayoutStartsEmpty(@TempDir Path folder) {
        try (Database database = Database.open(folder.resolve("db"), 1)) {
            Table table = database.table('t');
            database.transaction(() -> table.add(text("old")));
        }

        try (Database database = Database.open(folder.resolve("db"), 2)) {
            assertThat(database.table('t').all().list(Fields::text)).isEmpty();
        }
    }

    /** Every bit of the header, and more of a page's first bytes than of the others. {@code -Dweir.flips=100} evens that out. */
    @Test
    void noFlippedBitChangesOrHidesARow(@TempDir Path folder) throws IOException {
        Random random = new Random(Long.getLong("weir.seed", 1));
        Map<String, String> model = new TreeMap<>();
        Path file = folder.resolve("db");
        try (Database database = Database.open(file, 1)) {
            Table table = database.table('t');
            for (int round = 0; round < 8; round++) {
                database.transaction(() -> change(table, model, random));
            }
        }
        byte[] sound = Files.readAllBytes(file);
        int reported = 0;
        for (int bit = 0; bit < Byte.SIZE * sound.length; bit++) {
            int at = bit / Byte.SIZE;
            int chances = at < HEADER_BYTES ? 800 : at % 4096 < 24 ? 100 : Integer.getInteger("weir.flips", 1);
            if (random.nextInt(800) < chances && !isLayout(at)) {
                byte[] flipped = sound.clone();
                flipped[at] ^= (byte) (1 << bit % Byte.SIZE);
                Files.write(file, flipped);
                try (Database database = Database.open(file, 1)) {
                    Table table = database.table('t');
                    Table other = database.table('u');
                    database.transaction(() -> other.put(text("more"), text("v".repeat(5000))));
                    assertThat(database.<List<?>>inspect(
                                    own -> own.table('t').all().list(DatabaseTest::pair)))
                            .as("bit %d", bit)
                            .isEqualTo(List.copyOf(model.entrySet()))
                            .isEqualTo(table.all().list(DatabaseTest::pair));
                } catch (DatabaseException e) {
                    assertThat(e.isDamage()).as("bit %d: %s", bit, e).isTrue();
                    reported++;
                }
            }
        }
        assertThat(reported).isPositive();
    }

    /** With another number there the file starts empty, and its owner fills it again. */
    private static boolean isLayout(int at) {
        return at >= 60 && at < 64;
    }
}
