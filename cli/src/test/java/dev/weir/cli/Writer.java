package dev.weir.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.client.Receipt;
import dev.weir.client.Weir;
import dev.weir.content.Workers;
import dev.weir.objects.Attributes;
import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.util.Random;
import java.util.concurrent.Future;

/**
 * A program that writes until its input ends, and prints each write that is acknowledged. All writers share a few names,
 * so a write that was made twice would show as a second version.
 */
final class Writer {
    static final int NAMES = 4;

    /** Sixteen that never rested would leave a small machine no time for the servers. */
    private static final int REST_MILLIS = 250;

    private Writer() {}

    /** Some are large enough to go to a target, and the others travel with their commit. */
    static byte[] contentOf(String write) {
        byte[] bytes = new byte[write.hashCode() % 3 == 0 ? 20_000 : 100];
        new Random(write.hashCode()).nextBytes(bytes);
        return ByteBuffer.wrap(bytes).put(write.getBytes(UTF_8)).array();
    }

    /** Takes the project's address and its own name. */
    public static void main(String[] arguments) throws InterruptedException {
        Future<byte[]> input = Workers.start(System.in::readAllBytes);
        try (Weir weir = Weir.open(arguments[0])) {
            for (int count = 0; !input.isDone(); count++) {
                String write = arguments[1] + "/" + count;
                long begun = System.currentTimeMillis();
                Receipt receipt = weir.begin()
                        .put("data/" + count % NAMES, new ByteArrayInputStream(contentOf(write)), Attributes.NONE)
                        .commit(write);
                System.out.println(write + " " + receipt.commit() + " " + begun + " " + System.currentTimeMillis());
                Thread.sleep(REST_MILLIS);
            }
        }
    }
}
