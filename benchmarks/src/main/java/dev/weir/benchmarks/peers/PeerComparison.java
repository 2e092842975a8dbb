package dev.weir.benchmarks.peers;

import static java.util.Objects.requireNonNull;

import dev.weir.benchmarks.Bench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;

/** Prints the table of Weir beside its peers, in Markdown. */
public final class PeerComparison {
    private static final int RUNS = 5;
    private static final double MIB = 1 << 20;

    private final Bench bench;

    private PeerComparison(Bench bench) {
        this.bench = bench;
    }

    /** Takes the checkout's folder, and then words of which a workload's title must hold one, if any. */
    public static void main(String[] arguments) throws IOException {
        List<String> words = List.of(arguments).subList(1, arguments.length);
        List<Workload> workloads = Stream.of(
                        StorageWorkloads.all(),
                        WorkflowWorkloads.all(),
                        EverydayWorkloads.all(),
                        DeciderWorkloads.all())
                .flatMap(List::stream)
                .filter(workload -> words.isEmpty() || words.stream().anyMatch(workload.title()::contains))
                .toList();
        try (Bench bench = new Bench(arguments[0])) {
            Peers.setUp(bench);
            Bench.table("Workload", "Weir", "Peers", "Lead", "Goal", "Weir's memory");
            for (Workload workload : workloads) {
                System.out.println(new PeerComparison(bench).row(workload));
            }
        }
    }

    private String row(Workload workload) throws IOException {
        Path place = setUp(workload);
        Map<String, List<Double>> samples = new LinkedHashMap<>();
        long peak = 0;
        for (int run = 0; run < RUNS; run++) {
            for (Entrant entrant : workload.entrants()) {
                if (run == 0 || !entrant.once()) {
                    Path folder = place.resolve(entrant.tool());
                    bench.set("RUN", String.valueOf(run));
                    bench.set("TOOL", entrant.tool());
                    bench.sh(folder, entrant.prepare());
                    double before = bytesStored(workload, folder);
                    Bench.Measure measure = bench.time(folder, entrant.timed());
                    double sample =
                            workload.meter() == null ? measure.seconds() : bytesStored(workload, folder) - before;
                    bench.sh(folder, entrant.check());
                    samples.computeIfAbsent(entrant.tool(), _ -> new ArrayList<>())
                            .add(sample);
                    peak = entrant.tool().equals("weir") ? Math.max(peak, measure.peakBytes()) : peak;
                }
            }
        }
        return format(workload, samples, peak);
    }

    private Path setUp(Workload workload) throws IOException {
        Path place = bench.folder("workload");
        bench.sh(place, workload.inputs());
        for (Entrant entrant : workload.entrants()) {

            bench.sh(Files.createDirectory(place.resolve(entrant.tool())), entrant.setUp());
        }
        return place;
    }

    private double bytesStored(Workload workload, Path folder) {
        return workload.meter() == null ? 0 : Double.parseDouble(bench.sh(folder, workload.meter()));
    }

    private static String format(Workload workload, Map<String, List<Double>> samples, long peak) {
        Map<String, Double> medians = new LinkedHashMap<>();
        samples.forEach((tool, values) -> medians.put(tool, Bench.median(values)));
        double weir = requireNonNull(medians.remove("weir"));
        DoubleFunction<String> figure = value -> workload.meter() == null
                ? String.format(Locale.ROOT, "%.2f s", value)
                : String.format(Locale.ROOT, "%.1f MiB", value / MIB);
        StringJoiner peers = new StringJoiner(", ");
        medians.forEach((tool, value) -> peers.add(tool + " " + figure.apply(value)));
        String lead = workload.rivals().stream()
                .map(tool -> requireNonNull(medians.get(tool)))
                .min(Double::compare)
                .map(best -> String.format(
                        Locale.ROOT,
                        "%.1f× | %.1f× %s",
                        best / weir,
                        workload.goal(),
                        String.join(", ", workload.rivals())))
                .orElse(" | ");
        return String.format(
                Locale.ROOT,
                "| %s | %s | %s | %s | %s |",
                workload.title(),
                figure.apply(weir),
                peers,
                lead,
                Bench.mebibytes(peak));
    }
}
