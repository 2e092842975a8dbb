package dev.weir.decider.sensitivity;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.math3.linear.EigenDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.stat.StatUtils;

/** The stated correlations as a whole. A pair that is not stated is uncorrelated. */
final class Correlations {
    private static final double ROUNDING = 1e-10;

    private final List<Correlation> stated;

    Correlations(List<Correlation> stated) {
        this.stated = stated.stream().filter(pair -> pair.coefficient() != 0).toList();
        Set<Set<String>> pairs = new HashSet<>();
        for (Correlation pair : stated) {
            if (!pairs.add(Set.of(pair.first(), pair.second()))) {
                throw new IllegalArgumentException(
                        "the correlation of " + pair.first() + " and " + pair.second() + " is stated twice");
            }
        }
    }

    /** Splits the inputs into the smallest sets that are independent of each other, keeping their order. */
    List<List<String>> independentSets(List<String> inputs) {
        return inputs.stream()
                .map(this::linkedTo)
                .distinct()
                .map(linked -> inputs.stream().filter(linked::contains).toList())
                .toList();
    }

    /**
     * The correlation matrix of some inputs.
     *
     * @throws IllegalArgumentException if no distribution has these correlations, naming a set that cannot be reduced
     */
    RealMatrix matrix(List<String> inputs) {
        if (isPossible(inputs)) {
            return assemble(inputs);
        }
        List<String> culprits = inputs;
        for (String input : inputs) {
            List<String> others = new ArrayList<>(culprits);
            others.remove(input);
            culprits = isPossible(others) ? culprits : others;
        }
        throw new IllegalArgumentException(
                "the correlations among %s cannot all hold: %s, and 0 for any pair not stated; weaken one of them"
                        .formatted(
                                String.join(", ", culprits),
                                among(culprits).stream()
                                        .map(Correlation::inWords)
                                        .collect(joining(", "))));
    }

    private Set<String> linkedTo(String input) {
        Set<String> linked = new HashSet<>(Set.of(input));
        for (int known = 0; known < linked.size(); ) {
            known = linked.size();
            for (Correlation pair : stated) {
                if (linked.contains(pair.first()) || linked.contains(pair.second())) {
                    linked.addAll(List.of(pair.first(), pair.second()));
                }
            }
        }
        return linked;
    }

    private boolean isPossible(List<String> inputs) {
        return StatUtils.min(new EigenDecomposition(assemble(inputs)).getRealEigenvalues()) > -ROUNDING;
    }

    private RealMatrix assemble(List<String> inputs) {
        RealMatrix matrix = MatrixUtils.createRealIdentityMatrix(inputs.size());
        for (Correlation pair : among(inputs)) {
            int i = inputs.indexOf(pair.first());
            int j = inputs.indexOf(pair.second());
            matrix.setEntry(i, j, pair.coefficient());
            matrix.setEntry(j, i, pair.coefficient());
        }
        return matrix;
    }

    private List<Correlation> among(List<String> inputs) {
        return stated.stream()
                .filter(pair -> inputs.contains(pair.first()) && inputs.contains(pair.second()))
                .toList();
    }
}
