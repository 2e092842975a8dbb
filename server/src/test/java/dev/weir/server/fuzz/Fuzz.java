package dev.weir.server.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.weir.objects.WeirException;
import dev.weir.tables.UnreadableException;
import java.io.ByteArrayOutputStream;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Tuple;

/**
 * Makes inputs for a parser, and holds it to a value or a clear error within caps on memory and time. It lives in the
 * server's tests because that module sees all the parsers. {@code -Djqwik.tries.default=N} makes a longer run.
 */
public final class Fuzz {
    /** Of garbage too. No input is larger than a few dozen KiB. */
    private static final long MOST_ALLOCATED = 128 << 20;

    private static final int MOST_SECONDS = 30;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    /** Daemons, so that a parser which never returns fails its test and does not hold up the others. */
    private static final ExecutorService PARSERS = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "fuzzed parser");
        thread.setDaemon(true);
        return thread;
    });

    /** Lengths that are zero, negative, or about to overflow. */
    private static final List<byte[]> NUMBERS = IntStream.of(0, 1, -1, Integer.MAX_VALUE, Integer.MIN_VALUE, 1 << 30)
            .mapToObj(
                    number -> ByteBuffer.allocate(Integer.BYTES).putInt(number).array())
            .toList();

    private enum Edit {
        FLIP,
        INSERT,
        OVERWRITE,
        DELETE,
        REPEAT,
        REPLACE_WORD,
        CUT
    }

    private Fuzz() {}

    /** Mostly valid inputs with a few mutations, and otherwise random bytes. */
    public static Arbitrary<byte[]> bytes(List<byte[]> valid) {
        return around(valid, NUMBERS);
    }

    /** As {@link #bytes}, with the format's own words among what is put in. */
    static Arbitrary<byte[]> text(List<String> valid, String... words) {
        return around(utf8(valid), utf8(List.of(words)));
    }

    private static List<byte[]> utf8(List<String> texts) {
        return texts.stream().map(text -> text.getBytes(UTF_8)).toList();
    }

    private static Arbitrary<byte[]> around(List<byte[]> valid, List<byte[]> words) {
        Arbitrary<byte[]> mutated = Arbitraries.randomValue(random -> {
            byte[] bytes = valid.get(random.nextInt(valid.size()));
            for (int edits = 1 + random.nextInt(1 + random.nextInt(6)); edits > 0; edits--) {
                bytes = mutate(bytes, words.get(random.nextInt(words.size())), random);
            }
            return bytes;
        });
        Arbitrary<byte[]> noise = Arbitraries.randomValue(random -> {
            byte[] bytes = new byte[random.nextInt(1 + random.nextInt(300))];
            random.nextBytes(bytes);
            return bytes;
        });
        return Arbitraries.frequencyOf(Tuple.of(9, mutated), Tuple.of(1, noise));
    }

    private static byte[] mutate(byte[] bytes, byte[] word, Random random) {
        int at = random.nextInt(bytes.length + 1);
        int end = Math.min(bytes.length, at + 1 + random.nextInt(12));
        return switch (Edit.values()[random.nextInt(Edit.values().length)]) {
            case FLIP ->
                at == end
                        ? bytes
                        : splice(bytes, at, at + 1, new byte[] {(byte) (bytes[at] ^ (1 << random.nextInt(8)))}, 1);
            case INSERT -> splice(bytes, at, at, word, 1);
            case OVERWRITE -> splice(bytes, at, Math.min(bytes.length, at + word.length), word, 1);
            case DELETE -> splice(bytes, at, end, word, 0);
            case REPEAT -> splice(bytes, at, end, Arrays.copyOfRange(bytes, at, end), 1 << random.nextInt(10));
            case REPLACE_WORD -> splice(bytes, wordEdge(bytes, at - 1, -1) + 1, wordEdge(bytes, at, 1), word, 1);
            case CUT -> Arrays.copyOf(bytes, at);
        };
    }

    private static int wordEdge(byte[] bytes, int from, int step) {
        int at = from;
        while (at >= 0 && at < bytes.length && (Character.isLetterOrDigit((char) bytes[at]) || bytes[at] == '.')) {
            at += step;
        }
        return at;
    }

    private static byte[] splice(byte[] bytes, int from, int to, byte[] insert, int times) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(bytes, 0, from);
        IntStream.range(0, times).forEach(_ -> out.writeBytes(insert));
        out.write(bytes, to, bytes.length - to);
        return out.toByteArray();
    }

    public static void survives(Runnable parse) throws Exception {
        long allocated = PARSERS.submit(() -> {
                    long before = THREADS.getCurrentThreadAllocatedBytes();
                    try {
                        parse.run();
                    } catch (WeirException | UnreadableException refusal) {
                        assertThat(refusal.getMessage()).isNotBlank().doesNotContain("java.lang.");
                    }
                    return THREADS.getCurrentThreadAllocatedBytes() - before;
                })
                .get(MOST_SECONDS, TimeUnit.SECONDS);
        assertThat(allocated).as("bytes allocated").isLessThan(MOST_ALLOCATED);
    }
}
