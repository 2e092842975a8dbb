package dev.weir.benchmarks.decider;

import java.util.EnumSet;
import java.util.Set;
import java.util.SplittableRandom;
import org.apache.commons.math3.random.RandomGenerator;
import org.apache.commons.math3.random.Well19937c;

/** The kinds of simulated experiment. */
enum Model {
    ISHIGAMI("Ishigami"),
    SOBOL_G("Sobol' g"),
    BOREHOLE("borehole"),
    WING_WEIGHT("wing weight"),
    CLIFF("undeclared cliff of 10 tolerances"),
    NOISE("noise of 0.1 tolerances"),
    TABLE_TREND("trend of a table"),
    TABLE_MAXIMUM("maximum of a table"),
    TABLE_MEDIAN("median of a table");

    /** The models that the targets are set on. The others show what a less obliging metric costs. */
    static final Set<Model> POOLED = EnumSet.range(ISHIGAMI, TABLE_TREND);

    private final String label;

    Model(String label) {
        this.label = label;
    }

    String label() {
        return label;
    }

    @SuppressWarnings("EnumOrdinal") // Any number will do that gives each model a stream of its own.
    Simulation simulate(int seed) {
        // Neighbouring seeds would start the generator in neighbouring states.
        RandomGenerator random = new Well19937c(new SplittableRandom(100L * seed + ordinal()).nextLong());
        return switch (this) {
            case ISHIGAMI -> new ScalarSimulation(Formula.ISHIGAMI, 0, 0, random);
            case SOBOL_G -> new ScalarSimulation(Formula.SOBOL_G, 0, 0, random);
            case BOREHOLE -> new ScalarSimulation(Formula.BOREHOLE, 0, 0, random);
            case WING_WEIGHT -> new ScalarSimulation(Formula.WING_WEIGHT, 0, 0, random);
            case CLIFF -> new ScalarSimulation(Formula.SMOOTH, 10, 0, random);
            case NOISE -> new ScalarSimulation(Formula.SMOOTH, 0, 0.1, random);
            case TABLE_TREND -> new TableSimulation(TableSimulation.Statistic.TREND, random);
            case TABLE_MAXIMUM -> new TableSimulation(TableSimulation.Statistic.MAXIMUM, random);
            case TABLE_MEDIAN -> new TableSimulation(TableSimulation.Statistic.MEDIAN, random);
        };
    }
}
