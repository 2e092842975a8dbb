package dev.weir.benchmarks.wide;

import dev.weir.benchmarks.Bench;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Prints, for each shape of project, how each operation's time grows with the size. */
public final class Wide {
    private static final double FLAT_LIMIT = 1.5;
    private static final double LIMIT = 12;
    /** What has taken this long, on all projects together, is not run again. */
    private static final double SECONDS_AN_OPERATION = 4;

    private static final int FEW = 3;

    private Wide() {}

    /** Takes the checkout's folder, and then the words of the shapes to time, if not all. */
    public static void main(String[] arguments) throws IOException {
        List<String> words = List.of(arguments).subList(1, arguments.length);
        try (Bench bench = new Bench(arguments[0])) {
            bench.set("WEIR_SERVER_KEY", Project.TOKEN);
            bench.set("WEIR_TOKEN", Project.TOKEN);
            for (Shape shape : Shapes.all()) {
                if (words.isEmpty() || words.contains(shape.word())) {
                    time(shape, bench);
                }
            }
        }
    }

    private static void time(Shape shape, Bench bench) {
        Process server = bench.start(bench.folder("server"), "weir serve . --listen 127.0.0.1:0");
        String address = "weir://" + Bench.announced(server, "Serving on (\\S+),.*");
        List<Project> projects = List.of(
                new Project(bench, "small", "", shape.small()),
                new Project(bench, "large", "", shape.large()),
                new Project(bench, "small-served", address + "/small", shape.small()),
                new Project(bench, "large-served", address + "/large", shape.large()));
        projects.forEach(shape::fill);
        Bench.table(
                String.format(Locale.ROOT, "%,d and %,d %s", shape.small(), shape.large(), shape.title()),
                "In a folder, ms",
                "Ratio",
                "On a server, ms",
                "Ratio",
                "Limit",
                "Memory");
        shape.operations().forEach(operation -> time(operation, projects));
        System.out.println("\nThe server's memory: " + Bench.mebibytes(bench.peakBytesOf(server)));
        projects.forEach(Project::close);
        Bench.stop(server);
    }

    /** The projects take turns, so that a busy moment falls on all of them. */
    private static void time(Operation operation, List<Project> projects) {
        List<List<Double>> millis = Stream.<List<Double>>generate(ArrayList::new)
                .limit(projects.size())
                .toList();
        long peak = 0;
        double spent = 0;
        // A page or a call can fall behind its server's background work, so one sample says little.
        int least = operation.rounds() > FEW ? FEW : 1;
        for (int round = 0;
                round < operation.rounds() && (spent < SECONDS_AN_OPERATION || round < least || round % 2 == 0);
                round++) {
            for (int i = operation.needsServer() ? 2 : 0; i < projects.size(); i++) {
                Bench.Measure measure = operation.run().apply(projects.get(i));
                millis.get(i).add(1000 * measure.seconds());
                peak = Math.max(peak, measure.peakBytes());
                spent += measure.seconds();
            }
        }
        double limit = operation.flat() ? FLAT_LIMIT : LIMIT;
        Bench.row(
                operation.title(),
                "%s | %s | %s | %s",
                operation.needsServer() ? " | " : growth(millis.get(0), millis.get(1), limit),
                growth(millis.get(2), millis.get(3), limit),
                limit,
                peak == 0 ? "" : Bench.mebibytes(peak));
    }

    private static String growth(List<Double> smallSamples, List<Double> largeSamples, double limit) {
        double small = Bench.median(smallSamples);
        double large = Bench.median(largeSamples);
        String time = large < 10 ? "%.2f" : "%,.0f";
        String ratio = large / small > limit ? "**%.1f**" : "%.1f";
        return String.format(Locale.ROOT, time + ", " + time + " | " + ratio, small, large, large / small);
    }
}
