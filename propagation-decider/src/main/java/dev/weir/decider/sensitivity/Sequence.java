package dev.weir.decider.sensitivity;

import java.util.Random;
import org.apache.commons.math3.random.SobolSequenceGenerator;

/** A Sobol' sequence under a seeded digital shift, which keeps its evenness and moves it off the cube's corner. */
final class Sequence {
    private static final double CELLS = 0x1p32;

    private Sequence() {}

    /** The first points, strictly inside the unit cube. Asking for more points leaves these as they are. */
    static double[][] points(int count, int dimensions, long seed) {
        Random random = new Random(seed);
        long[] shifts = new long[dimensions];
        for (int j = 0; j < dimensions; j++) {
            shifts[j] = Integer.toUnsignedLong((int) random.nextLong());
        }
        SobolSequenceGenerator sobol = new SobolSequenceGenerator(dimensions);
        double[][] points = new double[count][];
        for (int i = 0; i < count; i++) {
            points[i] = sobol.nextVector();
            for (int j = 0; j < dimensions; j++) {
                points[i][j] = (((long) (points[i][j] * CELLS) ^ shifts[j]) + 0.5) / CELLS;
            }
        }
        return points;
    }
}
