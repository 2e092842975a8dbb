package dev.weir.benchmarks.decider;

import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Prints the decider's evaluation. Its figures depend on the seeds alone, not on the machine. */
public final class DeciderEvaluation {
    /** The number of seeds for each model on which the targets are set. */
    public static final int SEEDS = 16;

    /** The decider's method and constants were chosen on seeds below 3000. Tune on those, never on these. */
    private static final int FIRST_SEED = 3000;

    private final Map<Model, Score> byModel = new EnumMap<>(Model.class);
    private final Map<Contender, Score> pooled = new HashMap<>();
    private int grossErrors;
    private int grossErrorsHeld;
    private int soundUpdates;
    private int soundUpdatesHeld;

    private DeciderEvaluation() {}

    /** Takes the folder of real revisions, if any. */
    public static void main(String[] args) {
        print(System.out, SEEDS, args.length == 0 ? Optional.empty() : Optional.of(Path.of(args[0])));
    }

    /**
     * Runs the evaluation and prints it.
     *
     * @param seeds for each model; each takes several seconds
     * @param data a folder that holds {@code co2-annual} and {@code co2-monthly-mauna-loa}, one CSV file a revision
     */
    public static void print(PrintStream out, int seeds, Optional<Path> data) {
        // Read first, so that a wrong folder is reported before the long wait.
        List<String> realRows = data.map(DeciderEvaluation::realRows)
                .orElse(List.of("  Left out, because no folder of revisions was given."));
        out.printf(
                Locale.ROOT,
                "Streams of %d updates, seeds %d to %d; tolerance 0.5 u_c; steps of 10 min; audits on; no calibration%n%n",
                Simulation.UPDATES,
                FIRST_SEED,
                FIRST_SEED + seeds - 1);
        DeciderEvaluation evaluation = new DeciderEvaluation();
        for (Model model : Model.values()) {
            for (int seed = FIRST_SEED; seed < FIRST_SEED + seeds; seed++) {
                evaluation.run(model, model.simulate(seed));
            }
        }
        evaluation.printTable(out);
        out.println();
        out.println("Real revisions, no audits");
        realRows.forEach(out::println);
    }

    private void run(Model model, Simulation series) {
        byModel.computeIfAbsent(model, _ -> new Score())
                .add(series, Contender.DECIDER.strategy().apply(series));
        if (!Model.POOLED.contains(model)) {
            return;
        }
        for (List<Contender> group : List.of(Contender.BASELINES, Contender.ABLATIONS)) {
            for (Contender contender : group) {
                score(contender).add(series, contender.strategy().apply(series));
            }
        }
        for (int version = 1; version < series.versions(); version++) {
            int held = series.isHeld(version) ? 1 : 0;
            if (series.isGrossError(version)) {
                grossErrors++;
                grossErrorsHeld += held;
            } else {
                soundUpdates++;
                soundUpdatesHeld += held;
            }
        }
    }

    private Score score(Contender contender) {
        return pooled.computeIfAbsent(contender, _ -> new Score());
    }

    private void printTable(PrintStream out) {
        Score decider = new Score();
        byModel.forEach((model, score) -> {
            if (Model.POOLED.contains(model)) {
                decider.addAll(score);
            }
        });
        printRow(out, "", "  Avoided                       Missed");
        printRow(out, "", " first 50 first 500  next 500  first 500  next 500      all 1000");
        printRow(out, "Target", "    50.0%     75.0%     80.0%      0.20%");
        printRow(out, Contender.DECIDER.label() + ", pooled", decider.row());
        printModels(out, /* pooled= */ true);
        out.println("Not in the pool");
        printModels(out, /* pooled= */ false);
        out.println("Baselines, with the same screening");
        Contender.BASELINES.forEach(
                row -> printRow(out, "  " + row.label(), score(row).row()));
        out.println("What each part is worth");
        Contender.ABLATIONS.forEach(
                row -> printRow(out, "  " + row.label(), score(row).row()));
        out.printf(
                Locale.ROOT,
                "%nAvoided: reruns rightly skipped, as a share of those that an all-knowing decider skips.%n"
                        + "Missed: deferrals outside the tolerance, as a share of the updates that needed a rerun.%n"
                        + "Screening held %d of %d injected gross errors and %d of %d sound updates."
                        + " The rest reached the decider.%n",
                grossErrorsHeld,
                grossErrors,
                soundUpdatesHeld,
                soundUpdates);
    }

    private void printModels(PrintStream out, boolean pooled) {
        byModel.forEach((model, score) -> {
            if (Model.POOLED.contains(model) == pooled) {
                printRow(out, "  " + model.label(), score.row());
            }
        });
    }

    private static void printRow(PrintStream out, String label, String figures) {
        out.printf(Locale.ROOT, "%-45s%s%n", label, figures);
    }

    private static List<String> realRows(Path data) {
        List<String> rows = new ArrayList<>();
        for (Revisions.DataSet dataSet : List.of(Revisions.ANNUAL, Revisions.MAUNA_LOA)) {
            Revisions series = new Revisions(data, dataSet);
            Replay replay = Replay.of(
                    series,
                    new DeciderStrategy(series, Contender.policy(series).withAuditRate(0), Contender.COSTLY, Set.of()));
            rows.add(String.format(
                    Locale.ROOT,
                    "  %s, tolerance %s: %d of %d deferred (target %d, possible %d), %d missed, worst error %.2f tolerances",
                    dataSet.folder(),
                    dataSet.tolerance(),
                    replay.skipped().cardinality(),
                    series.versions() - 1 - dataSet.rejected().size(),
                    dataSet.target(),
                    Replay.of(series, Strategy.allKnowing(series)).skipped().cardinality(),
                    replay.missed().cardinality(),
                    replay.worstError()));
        }
        return rows;
    }
}
