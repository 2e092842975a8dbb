package dev.weir.benchmarks.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;

/** Prints the time to trace one row of a join and aggregate beside the step's own, and the time to start a command. */
public final class RowTimes {
    private static final int SALES = 1_000_000;
    private static final int PRODUCTS = 10_000;
    private static final int CATEGORIES = 100;
    private static final int ROUNDS = 3;
    private static final int STARTS = 21;
    private static final Pattern SECONDS = Pattern.compile("\"seconds\":([0-9.]+)");

    private static final String WORKFLOW = """
            steps:
              revenue:
                sql: |
                  SELECT category, sum(quantity * price) AS revenue, count(*) AS sales
                  FROM sales JOIN products USING (product) GROUP BY category
                inputs: [sales.csv, products.csv]
                outputs: [revenue.csv]
            """;

    private record Timed(double seconds, String printed) {}

    private RowTimes() {}

    /** Takes the path of {@code bin/weir}, and then those of any other builds whose start-up is to be compared. */
    public static void main(String[] launchers) throws IOException {
        Path scratch = Files.createTempDirectory("weir-rows");
        try {
            trace(launchers[0], Files.createDirectory(scratch.resolve("large")));
            startUp(List.of(launchers), Files.createDirectory(scratch.resolve("small")));
        } finally {
            run(Path.of("."), "rm", "-rf", scratch.toString());
        }
    }

    private static void trace(String weir, Path project) throws IOException {
        writeTables(project);
        Files.writeString(project.resolve("weir.yaml"), WORKFLOW);
        run(project, weir, "init");
        run(project, weir, "sync");
        List<Double> step = new ArrayList<>();
        List<Double> up = new ArrayList<>();
        List<Double> down = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            String report = run(project, weir, "sync", "--force", "revenue", "--json").printed;
            step.add(Double.valueOf(
                    SECONDS.matcher(report).results().findFirst().orElseThrow().group(1)));
            up.add(exact(run(project, weir, "trace", "revenue.csv", "--row", "category=c42")));
            down.add(exact(run(project, weir, "trace", "sales.csv", "--row", "id=" + SALES / 2)));
        }
        System.out.printf(
                Locale.ROOT,
                "| %,d sales, median of %d | Seconds | Times the step's |%n|---|---:|---:|%n",
                SALES,
                ROUNDS);
        print("The step's command alone", step, step);
        print("`weir trace`, one result row up", up, step);
        print("`weir trace`, one source row down", down, step);
    }

    private static double exact(Timed trace) {
        if (!trace.printed.contains("This answer is exact")) {
            throw new IllegalStateException(trace.printed);
        }
        return trace.seconds;
    }

    private static void print(String title, List<Double> times, List<Double> step) {
        System.out.printf(Locale.ROOT, "| %s | %.2f | %.2f |%n", title, median(times), median(times) / median(step));
    }

    private static void writeTables(Path project) throws IOException {
        Random random = new Random(1);
        try (Writer sales = Files.newBufferedWriter(project.resolve("sales.csv"));
                Writer products = Files.newBufferedWriter(project.resolve("products.csv"))) {
            products.write("product,category,price\n");
            for (int product = 0; product < PRODUCTS; product++) {
                products.write(
                        product + ",c" + product % CATEGORIES + "," + (100 + random.nextInt(9900)) / 100.0 + "\n");
            }
            sales.write("id,product,quantity\n");
            for (int id = 0; id < SALES; id++) {
                sales.write(id + "," + random.nextInt(PRODUCTS) + "," + (1 + random.nextInt(9)) + "\n");
            }
        }
    }

    /** The builds take turns, so that a busy moment falls on all of them. */
    private static void startUp(List<String> launchers, Path project) throws IOException {
        Files.writeString(project.resolve("a"), "a");
        Files.writeString(project.resolve("weir.yaml"), "steps: {copy: {run: cp a b, inputs: a, outputs: b}}");
        run(project, launchers.get(0), "init");
        run(project, launchers.get(0), "sync");
        Map<String, List<Double>> times = new LinkedHashMap<>();
        for (int round = 0; round < STARTS; round++) {
            for (String weir : launchers) {
                times.computeIfAbsent(weir, first -> new ArrayList<>()).add(run(project, weir, "status").seconds);
            }
        }
        System.out.printf(Locale.ROOT, "%n| `weir status`, median of %d | Seconds |%n|---|---:|%n", STARTS);
        times.forEach((weir, seconds) -> System.out.printf(Locale.ROOT, "| %s | %.3f |%n", weir, median(seconds)));
    }

    private static double median(List<Double> times) {
        return times.stream().sorted().toList().get(times.size() / 2);
    }

    private static Timed run(Path folder, String... command) throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().remove("WEIR_STORE");
        long start = System.nanoTime();
        Process process = builder.start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IllegalStateException(List.of(command) + ": " + printed);
        }
        return new Timed((System.nanoTime() - start) / 1e9, printed);
    }
}
