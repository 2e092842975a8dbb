package dev.weir.server.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.client.Archive;
import dev.weir.client.Receipt;
import dev.weir.client.Replication;
import dev.weir.client.Transaction;
import dev.weir.client.Weir;
import dev.weir.content.ContentWriter;
import dev.weir.node.Backup;
import dev.weir.objects.Attributes;
import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.Entry;
import dev.weir.objects.Kind;
import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import dev.weir.objects.care.Cleaning;
import dev.weir.objects.care.Health;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Report;
import dev.weir.objects.propagation.Request;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Uses a store as people do, and says at once what has been acknowledged. Any failure but a refusal ends it. */
record User(Weir store, Path backup, Random random, Consumer<String> says) {
    enum Act {
        PUT,
        LARGE,
        LITTER,
        DAWDLE,
        WAVE,
        READ,
        GC,
        GC_NOW,
        GC_RESULTS,
        BACKUP
    }

    static final String BEGINS = "begins ";
    static final String REFUSED = "refused ";

    private static final int BLOCK = 350 << 10;
    private static final String WORKFLOW = """
            steps:
              upper: {run: tr a-z A-Z < in > upper, inputs: [in], outputs: [upper]}
              joined: {run: cat base upper > joined, inputs: [base, upper], outputs: [joined]}
            """;

    /** Takes a store, a backup, a seed, seconds and acts. It does the acts in order, and then shuffled for that long. */
    public static void main(String[] arguments) throws IOException {
        List<Act> acts = new ArrayList<>(
                Stream.of(arguments[4].split(" ", -1)).map(Act::valueOf).toList());
        System.out.println(BEGINS + "OPEN");
        try (Weir store = Weir.open(arguments[0])) {
            User user = new User(
                    store, Path.of(arguments[1]), new Random(Long.parseLong(arguments[2])), System.out::println);
            store.latest();
            long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(Long.parseLong(arguments[3]));
            do {
                user.perform(acts.toArray(Act[]::new));
                Collections.shuffle(acts, user.random);
            } while (System.nanoTime() - end < 0);
        }
    }

    /** Gives a new store two steps, one of whose results is large and shares chunks with a source. */
    User settleIn() throws IOException {
        put(store.begin(), "base", blocks(-1, -2));
        put(store.begin(), "in", "first\n".getBytes(UTF_8));
        put(store.begin(), "weir.yaml", WORKFLOW.getBytes(UTF_8));
        propagate();
        return this;
    }

    void perform(Act... acts) throws IOException {
        for (Act act : acts) {
            says.accept(BEGINS + act);
            while (!attempt(act)) {
                says.accept(REFUSED + act);
            }
        }
    }

    private boolean attempt(Act act) throws IOException {
        try {
            switch (act) {
                case PUT ->
                    put(store.begin(), "small/" + random.nextInt(4), ("note " + random.nextInt(1000)).getBytes(UTF_8));
                case LARGE -> put(store.begin(), "large/" + random.nextInt(2), topical());
                case LITTER -> litter(topical());
                case DAWDLE -> dawdle();
                case WAVE -> {
                    put(store.begin(), "in", ("word " + random.nextInt(30) + "\n").getBytes(UTF_8));
                    propagate();
                }
                case READ -> read();
                case GC -> collect(Cleaning.USUAL);
                case GC_NOW -> collect(new Cleaning(false, false, Duration.ZERO));
                case GC_RESULTS -> collect(new Cleaning(false, true, Duration.ZERO));
                case BACKUP -> backUp();
            }
            return true;
        } catch (WeirException e) {
            if (e.problem() != WeirException.Problem.CONFLICT
                    || !String.valueOf(e.getMessage()).matches(".*([Ss]tore it|run this one) again")) {
                throw e;
            }
            return false;
        }
    }

    /** Commits content that no version refers to. */
    private void litter(byte[] bytes) {
        Transaction transaction = store.begin();
        ContentWriter.store(transaction.content(), bytes, Content.Mode.FILE);
        put(transaction, "litter", Long.toString(random.nextLong()).getBytes(UTF_8));
    }

    /** Counts on garbage, and commits only after a check of the store, which takes a good part of a collection. */
    private void dawdle() {
        byte[] bytes = blocks(random.nextLong(), random.nextLong());
        litter(bytes);
        bytes[0] += (byte) random.nextInt(2);
        Transaction transaction = store.begin();
        ContentWriter.store(transaction.content(), bytes, Content.Mode.FILE);
        Health health = store.care().verify(Progress.NONE);
        if (!health.isSound()) {
            throw new AssertionError(health);
        }
        put(transaction, "late", bytes);
    }

    /** All users draw on the same few blocks for a while, so one counts on what another has left for the collector. */
    private byte[] topical() {
        long first = store.latest().commit() / 16;
        return blocks(first + random.nextInt(3), first + random.nextInt(3));
    }

    private static byte[] blocks(long... seeds) {
        ByteBuffer all = ByteBuffer.allocate(seeds.length * BLOCK);
        byte[] block = new byte[BLOCK];
        for (long seed : seeds) {
            new Random(seed).nextBytes(block);
            all.put(block);
        }
        return all.array();
    }

    private void put(Transaction transaction, String name, byte[] bytes) {
        Receipt receipt = transaction
                .put(name, new ByteArrayInputStream(bytes), Attributes.NONE)
                .commit("");
        says.accept(Acknowledged.version(receipt.commit(), Name.of(name), Digest.of(bytes)));
    }

    private void propagate() {
        Report report = store.propagate(Request.everything(), Progress.NONE);
        if (!report.succeeded()) {
            throw new AssertionError(report);
        }
        says.accept(Acknowledged.commit(store.latest().commit()));
    }

    private void read() throws IOException {
        long latest = store.latest().commit();
        for (Entry version : store.at(Long.toString(latest - random.nextLong(Math.min(latest, 100))))
                .within(Name.ROOT)) {
            try {
                if (!Digest.of(store.read(version).readAllBytes())
                        .equals(version.content().digest())) {
                    throw new AssertionError(version + " has other bytes");
                }
            } catch (WeirException e) {
                if (version.kind() != Kind.DERIVED
                        || !String.valueOf(e.getMessage()).contains("was freed")) {
                    throw e;
                }
            }
        }
    }

    private void collect(Cleaning cleaning) {
        store.care().collect(cleaning, Progress.NONE);
        says.accept(Acknowledged.commit(store.latest().commit()));
    }

    private void backUp() {
        try (Backup copy = Backup.open(backup.toString(), Map.of(), true)) {
            new Replication(Archive.of(store), copy).run(Progress.NONE);
            says.accept(Acknowledged.backup(copy.position()));
        }
    }
}
