package dev.weir.decider.sensitivity;

import java.util.BitSet;
import java.util.Map;
import java.util.TreeMap;

/** A product of polynomials, one for each coordinate that it involves, given as their degrees by coordinate. */
record Term(Map<Integer, Integer> degrees) {
    static final Term CONSTANT = new Term(Map.of());

    int degree(int coordinate) {
        return degrees.getOrDefault(coordinate, 0);
    }

    Term with(int coordinate, int degree) {
        // Sorted, so that products are always taken in one order and round alike.
        Map<Integer, Integer> changed = new TreeMap<>(degrees);
        changed.put(coordinate, degree);
        changed.remove(coordinate, 0);
        return new Term(changed);
    }

    boolean involvesOnly(BitSet coordinates) {
        return degrees.keySet().stream().allMatch(coordinates::get);
    }

    boolean involvesAny(BitSet coordinates) {
        return degrees.keySet().stream().anyMatch(coordinates::get);
    }
}
