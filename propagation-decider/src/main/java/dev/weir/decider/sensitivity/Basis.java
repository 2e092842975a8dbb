package dev.weir.decider.sensitivity;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The terms that an expansion may use, and their values at some runs. */
final class Basis {
    /** Pairs of higher degree are tried from the start only while there are at most this many coordinates. */
    private static final int FEW = 12;

    private static final int MANY = 50;

    private final List<Polynomials> families;
    /** By coordinate, degree and run. */
    private final double[][][] table;

    private final int runs;

    Basis(List<Polynomials> families, double[][] units) {
        this.families = families;
        this.runs = units.length;
        this.table = new double[families.size()][][];
        Arrays.setAll(
                table,
                i -> families.get(i)
                        .tabulate(Arrays.stream(units)
                                .mapToDouble(unit -> unit[i])
                                .toArray()));
    }

    double[] values(Term term) {
        double[] values = new double[runs];
        Arrays.fill(values, 1);
        term.degrees().forEach((coordinate, degree) -> {
            double[] factor = table[coordinate][degree];
            for (int run = 0; run < runs; run++) {
                values[run] *= factor[run];
            }
        });
        return values;
    }

    /** Main effects, and the low pairs through which inputs that have no main effect show themselves. */
    List<Term> seeds() {
        List<Term> seeds = new ArrayList<>(neighbours(Term.CONSTANT));
        int size = families.size();
        int pairDegree = size <= FEW ? 2 : size <= MANY ? 1 : 0;
        for (int i = 0; i < size; i++) {
            for (int degree = 3; size <= MANY && degree <= families.get(i).maxDegree(); degree++) {
                seeds.add(Term.CONSTANT.with(i, degree));
            }
            for (int j = 0; j < i; j++) {
                for (int both = 0; both < pairDegree * pairDegree; both++) {
                    seeds.add(Term.CONSTANT.with(i, 1 + both / 2).with(j, 1 + both % 2));
                }
            }
        }
        return seeds;
    }

    /** The terms up to two degrees away in one coordinate: two, because a symmetric model skips every other one. */
    List<Term> neighbours(Term term) {
        List<Term> neighbours = new ArrayList<>();
        for (int i = 0; i < families.size(); i++) {
            int highest = Math.min(term.degree(i) + 2, families.get(i).maxDegree());
            for (int degree = Math.max(term.degree(i) - 2, 0); degree <= highest; degree++) {
                if (degree != term.degree(i)) {
                    neighbours.add(term.with(i, degree));
                }
            }
        }
        return neighbours;
    }
}
