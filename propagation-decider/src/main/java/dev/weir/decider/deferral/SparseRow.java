package dev.weir.decider.deferral;

import java.util.Arrays;

/**
 * The non-zero entries of a row. An update moves few of the factors, and a command is over before the JIT compiler has
 * warmed up, so the fits skip the zeros. Commons Math's sparse vector is a hash map, and slower than a dense one here.
 */
final class SparseRow {
    private int[] places = new int[8];
    private double[] values = new double[8];
    private int count;

    /** Each place may be given once. */
    void put(int place, double value) {
        if (value == 0) {
            return;
        }
        if (count == places.length) {
            places = Arrays.copyOf(places, 2 * count);
            values = Arrays.copyOf(values, 2 * count);
        }
        places[count] = place;
        values[count++] = value;
    }

    double dot(double[] vector) {
        double sum = 0;
        for (int k = 0; k < count; k++) {
            sum += values[k] * vector[places[k]];
        }
        return sum;
    }

    /** xᵀMx. */
    double quadraticForm(double[][] matrix) {
        double sum = 0;
        for (int k = 0; k < count; k++) {
            sum += values[k] * dot(matrix[places[k]]);
        }
        return sum;
    }

    void addTo(double[] sums, double weight) {
        for (int k = 0; k < count; k++) {
            sums[places[k]] += weight * values[k];
        }
    }

    void addSquaresTo(double[] sums, double weight) {
        for (int k = 0; k < count; k++) {
            sums[places[k]] += weight * values[k] * values[k];
        }
    }

    void addOuterProductTo(double[][] sums, double weight) {
        for (int k = 0; k < count; k++) {
            addTo(sums[places[k]], weight * values[k]);
        }
    }

    void addWhereNonZero(double[] sums, double amount) {
        for (int k = 0; k < count; k++) {
            sums[places[k]] += amount;
        }
    }
}
