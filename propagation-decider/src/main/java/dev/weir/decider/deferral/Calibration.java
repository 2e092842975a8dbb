package dev.weir.decider.deferral;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** Plans runs that make evidence without waiting for updates. */
public final class Calibration {
    private static final double SCALAR_REACH = 10;
    private static final double CELL_REACH = 3;
    private static final int CELLS_PER_RUN = 3;

    private Calibration() {}

    /**
     * Takes the factors with a stated uncertainty in turn, so that a small budget is spread evenly. A larger budget
     * only extends the plan, which lets a calibration be resumed or topped up.
     *
     * @return {@code budget} runs, or none if no uncertainty is stated
     */
    public static List<Perturbation> plan(Policy policy, int budget, long seed) {
        List<Map.Entry<String, StatedUncertainty>> factors =
                List.copyOf(policy.uncertainties().entrySet());
        SplittableRandom random = new SplittableRandom(seed);
        List<Perturbation> plan = new ArrayList<>();
        for (int run = 0; run < budget && !factors.isEmpty(); run++) {
            Map.Entry<String, StatedUncertainty> factor = factors.get(run % factors.size());
            StatedUncertainty stated = factor.getValue();
            plan.add(new Perturbation(
                    factor.getKey(),
                    stated.cells() == 1
                            ? Map.of(0L, scalarShift(run / factors.size(), random) * stated.u())
                            : cellShifts(stated, random)));
        }
        return List.copyOf(plan);
    }

    /**
     * In units of u. The two ends come first. Then come steps of 0.1 to 3, since runs that are all of one size cannot
     * tell curvature, which fades for a small update, from noise, which does not.
     */
    private static double scalarShift(int round, SplittableRandom random) {
        double size = round < 2 ? SCALAR_REACH : Math.exp(random.nextDouble(Math.log(0.1), Math.log(3)));
        return round % 2 == 0 ? size : -size;
    }

    private static Map<Long, Double> cellShifts(StatedUncertainty stated, SplittableRandom random) {
        Map<Long, Double> shifts = new HashMap<>();
        while (shifts.size() < Math.min(CELLS_PER_RUN, stated.cells())) {
            shifts.put(random.nextLong(stated.cells()), (random.nextBoolean() ? 1 : -1) * CELL_REACH * stated.u());
        }
        return shifts;
    }
}
