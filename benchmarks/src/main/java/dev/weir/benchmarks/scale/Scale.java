package dev.weir.benchmarks.scale;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.client.Transaction;
import dev.weir.client.Weir;
import dev.weir.objects.Attributes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints the times of commands and pages in a store of a thousand versions, and in one of a million. */
public final class Scale {
    private static final int VERSIONS_EACH = 100;
    private static final int ROUNDS = 9;
    private static final int WIDE_SAMPLES = 3333;
    private static final String TOKEN = UUID.randomUUID().toString();

    private static final List<String> COMMANDS = List.of("log raw/0/7.csv", "show result.csv", "lineage result.csv");
    private static final List<String> PAGES = List.of(
            "/",
            "/browse",
            "/browse?path=raw/0",
            "/browse?q=batch%3D7",
            "/object?ref=raw/0/7.csv",
            "/compare?a=raw/0/7.csv@17&b=raw/0/7.csv",
            "/lineage?ref=result.csv",
            "/decider");

    /** A store, and the address of its server. */
    private record Store(Path folder, Process server, String origin) {}

    private final String launcher;
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private Scale(String launcher) {
        this.launcher = launcher;
    }

    /** Takes the path of {@code bin/weir}. */
    public static void main(String[] arguments) throws IOException {
        Path scratch = Files.createTempDirectory("weir-scale");
        Scale scale = new Scale(arguments[0]);
        List<Store> stores = new ArrayList<>();
        try {
            stores.add(scale.serve(deep(scratch.resolve("small"), 10)));
            stores.add(scale.serve(deep(scratch.resolve("large"), 10_000)));
            System.out.println("| | 1,000 versions | 1,000,000 | Ratio |\n|---|--:|--:|--:|");
            COMMANDS.forEach(command -> print("weir " + command, medians(stores, store -> scale.run(store, command))));
            PAGES.forEach(page -> print(page, medians(stores, store -> scale.fetch(store, page))));
            stores.add(scale.serve(wide(scratch.resolve("wide"))));
            System.out.printf(
                    Locale.ROOT,
                    "%nThe lineage page of 10,000 nodes: %.0f ms%n",
                    medians(stores.subList(2, 3), store -> scale.fetch(store, "/lineage?ref=all"))
                            .get(0));
        } finally {
            stores.forEach(store -> store.server.destroy());
            new ProcessBuilder("rm", "-rf", scratch.toString()).start().onExit().join();
        }
    }

    private static Path deep(Path folder, int files) {
        try (Weir weir = Weir.create(folder)) {
            for (int version = 1; version <= VERSIONS_EACH; version++) {
                Transaction change = weir.begin();
                for (int file = 0; file < files; file++) {
                    put(
                            change,
                            "raw/" + file / 1000 + "/" + file + ".csv",
                            "file,x\n" + file + "," + version + "\n",
                            Attributes.NONE.with("batch", file));
                }
                change.commit("");
            }
            weir.put("weir.yaml", """
                    steps: {copy: {run: cp raw/0/7.csv result.csv, inputs: [raw/0/7.csv], outputs: [result.csv]}}
                    decide: {metrics: {x: {file: result.csv, path: /x, tolerance: 1}}}
                    """.getBytes(UTF_8));
        }
        return folder;
    }

    /** Each sample is an input, a run and an output. */
    private static Path wide(Path folder) {
        try (Weir weir = Weir.create(folder)) {
            Transaction change = weir.begin();
            IntStream.range(0, WIDE_SAMPLES).forEach(sample -> put(change, "in/" + sample, "", Attributes.NONE));
            change.commit("");
            weir.put("weir.yaml", """
                    steps:
                      each: {foreach: 'in/{s}', run: 'echo $s > out/$s', outputs: ['out/{s}']}
                      all: {run: cat out/* > all, inputs: [out/], outputs: [all]}
                    """.getBytes(UTF_8));
        }
        return folder;
    }

    private static void put(Transaction change, String name, String text, Attributes attributes) {
        change.put(name, new ByteArrayInputStream(text.getBytes(UTF_8)), attributes);
    }

    private Store serve(Path folder) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(launcher, "ui", "--store", folder.toString());
        builder.environment().put("WEIR_TOKEN", TOKEN);
        Process server = builder.start();
        return new Store(folder, server, server.inputReader(UTF_8).readLine().replaceFirst("/\\?.*", ""));
    }

    private boolean run(Store store, String command) {
        try {
            return new ProcessBuilder(Stream.concat(
                                            Stream.of(launcher, "--store", store.folder.toString()),
                                            Stream.of(command.split(" ", -1)))
                                    .toList())
                            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                            .start()
                            .onExit()
                            .join()
                            .exitValue()
                    == 0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private boolean fetch(Store store, String page) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(store.origin + page))
                .header("Authorization", "Bearer " + TOKEN)
                .build();
        return http.sendAsync(request, HttpResponse.BodyHandlers.ofString())
                        .join()
                        .statusCode()
                == 200;
    }

    /** Milliseconds for each store, with the stores taking turns. */
    private static List<Double> medians(List<Store> stores, Predicate<Store> succeeds) {
        double[][] millis = new double[stores.size()][ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            for (int i = 0; i < stores.size(); i++) {
                long start = System.nanoTime();
                if (!succeeds.test(stores.get(i))) {
                    throw new IllegalStateException("a request failed in " + stores.get(i).folder);
                }
                millis[i][round] = (System.nanoTime() - start) / 1e6;
            }
        }
        return Stream.of(millis)
                .map(times -> Arrays.stream(times).sorted().toArray()[ROUNDS / 2])
                .toList();
    }

    private static void print(String what, List<Double> millis) {
        System.out.printf(
                Locale.ROOT,
                "| `%s` | %.0f ms | %.0f ms | %.1f |%n",
                what,
                millis.get(0),
                millis.get(1),
                millis.get(1) / millis.get(0));
    }
}
