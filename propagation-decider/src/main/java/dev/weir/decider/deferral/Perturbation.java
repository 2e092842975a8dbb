package dev.weir.decider.deferral;

import java.util.Map;

/**
 * One calibration run: the anchor's inputs with one factor moved.
 *
 * @param shifts what to add to each cell, by its place among the factor's numbers; a scalar is cell 0
 */
public record Perturbation(String factor, Map<Long, Double> shifts) {
    public Perturbation {
        shifts = Map.copyOf(shifts);
    }

    public double shift(long cell) {
        return shifts.getOrDefault(cell, 0.0);
    }
}
