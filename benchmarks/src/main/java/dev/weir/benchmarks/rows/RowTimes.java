package dev.weir.benchmarks.rows;

import dev.weir.benchmarks.Bench;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;

/** Prints the time to trace one row of a join and aggregate beside the step's own. */
public final class RowTimes {
    private static final int SALES = 1_000_000;
    private static final int PRODUCTS = 10_000;
    private static final int CATEGORIES = 100;
    private static final int ROUNDS = 3;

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

    private RowTimes() {}

    /** Takes the checkout's folder. */
    public static void main(String[] arguments) throws IOException {
        try (Bench bench = new Bench(arguments[0])) {
            Path project = bench.folder("project");
            writeTables(project);
            Files.writeString(project.resolve("weir.yaml"), WORKFLOW);
            bench.sh(project, "weir init; weir sync");
            List<Double> step = new ArrayList<>();
            List<Double> up = new ArrayList<>();
            List<Double> down = new ArrayList<>();
            for (int round = 0; round < ROUNDS; round++) {
                String report = bench.sh(project, "weir sync --force revenue --json");
                step.add(Double.valueOf(SECONDS.matcher(report)
                        .results()
                        .findFirst()
                        .orElseThrow()
                        .group(1)));
                up.add(trace(bench, project, "revenue.csv --row category=c42"));
                down.add(trace(bench, project, "sales.csv --row id=" + SALES / 2));
            }
            Bench.table(String.format(Locale.ROOT, "%,d sales", SALES), "Seconds", "Times the step's");
            print("The step's command alone", step, step);
            print("`weir trace`, one result row up", up, step);
            print("`weir trace`, one source row down", down, step);
        }
    }

    private static double trace(Bench bench, Path project, String what) {
        return bench.time(project, "weir trace " + what + " | grep 'This answer is exact'")
                .seconds();
    }

    private static void print(String title, List<Double> times, List<Double> step) {
        Bench.row(title, "%.2f | %.2f", Bench.median(times), Bench.median(times) / Bench.median(step));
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
}
