package dev.weir.benchmarks.decider;

import dev.weir.decider.deferral.Change;
import dev.weir.decider.deferral.Decider;
import dev.weir.decider.deferral.Ingredient;
import dev.weir.decider.deferral.Observation;
import dev.weir.decider.deferral.Policy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Drives the real decider as the engine does. It sees a version's metric only by running it. */
final class DeciderStrategy implements Strategy {
    private final Series series;
    private final Policy policy;
    private final Duration cost;
    private final Set<Ingredient> omitted;
    private final List<Observation> past = new ArrayList<>();
    private Decider decider;
    private int deferralsInARow;

    DeciderStrategy(Series series, Policy policy, Duration cost, Set<Ingredient> omitted) {
        this.series = series;
        this.policy = policy;
        this.cost = cost;
        this.omitted = omitted;
        decider = Decider.without(omitted, policy, past);
        observe(new Change.Uncaptured("this is the first run"), 0);
    }

    @Override
    public boolean skips(int anchor, int version) {
        // The tolerance differs from one simulated series to the next, so each draws its own audits.
        long auditSeed = 31 * Double.doubleToLongBits(series.tolerance()) + version;
        boolean defers = decider.decide(series.change(anchor, version), deferralsInARow, cost, auditSeed)
                .defers();
        deferralsInARow += defers ? 1 : 0;
        return defers;
    }

    @Override
    public void ran(int anchor, int version) {
        deferralsInARow = 0;
        observe(series.change(anchor, version), version);
    }

    private void observe(Change change, int version) {
        past.add(decider.observe(change, Map.of(Series.METRIC, series.metric(version))));
        decider =
                Decider.without(omitted, policy, past.subList(Math.max(0, past.size() - Decider.MEMORY), past.size()));
    }
}
