package dev.weir.decider.sensitivity;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.QRDecomposition;
import org.apache.commons.math3.linear.RealVector;

/**
 * Orthogonal matching pursuit over a growing set of candidates. Each term that is chosen brings in its neighbours, so
 * the search reaches high degrees where the model has them without ever listing a full basis.
 */
final class Pursuit {
    private static final int MAX_TERMS = 150;
    private static final int MAX_CANDIDATES = 3000;
    private static final int RUNS_PER_TERM = 3;
    /** What a term must gain in log-likelihood, doubled: about what the best of a few hundred gains from noise. */
    private static final double PRICE = 12;
    /** Steps without a better score before the search ends. */
    private static final int PATIENCE = 12;
    /** An unexplained share of the variance that no index would show. */
    private static final double EXACT = 1e-8;

    private record Candidate(Term term, RealVector values, double norm) {}

    private final Basis basis;
    private final RealVector outputs;
    private final RealVector residual;
    private final Set<Term> offered = new HashSet<>();
    private final List<Candidate> candidates = new ArrayList<>();
    private final List<Candidate> chosen = new ArrayList<>();
    /** An orthonormal basis of the chosen terms' values. */
    private final List<RealVector> directions = new ArrayList<>();

    private Pursuit(Basis basis, double[] outputs) {
        this.basis = basis;
        this.outputs = new ArrayRealVector(outputs);
        this.residual = new ArrayRealVector(outputs);
    }

    static Expansion fit(Basis basis, double[] outputs) {
        Pursuit pursuit = new Pursuit(basis, outputs);
        return pursuit.solve(pursuit.search());
    }

    /** Returns how many of the chosen terms are worth keeping. */
    private int search() {
        offer(List.of(Term.CONSTANT));
        choose(candidates.remove(0));
        offer(basis.seeds());
        int runs = outputs.getDimension();
        double enough = EXACT * unexplained();
        double bestScore = score();
        int best = 1;
        while (chosen.size() < Math.min(Math.min(MAX_TERMS, runs / RUNS_PER_TERM), best + PATIENCE)
                && unexplained() > enough
                && !candidates.isEmpty()) {
            choose(candidates.remove(mostCorrelated()));
            if (score() < bestScore) {
                bestScore = score();
                best = chosen.size();
            }
        }
        return best;
    }

    /** Schwarz's criterion, with a higher price for a term because each was the pick of many. */
    private double score() {
        int runs = outputs.getDimension();
        return runs * Math.log(unexplained()) + PRICE * chosen.size();
    }

    private double unexplained() {
        return residual.dotProduct(residual);
    }

    private int mostCorrelated() {
        int best = 0;
        double highest = -1;
        for (int i = 0; i < candidates.size(); i++) {
            Candidate candidate = candidates.get(i);
            double correlation = Math.abs(candidate.values().dotProduct(residual)) / candidate.norm();
            if (correlation > highest) {
                highest = correlation;
                best = i;
            }
        }
        return best;
    }

    private void choose(Candidate candidate) {
        RealVector direction = candidate.values().copy();
        directions.forEach(earlier -> direction.combineToSelf(1, -earlier.dotProduct(direction), earlier));
        // A term that the others nearly span would make the coefficients large and meaningless.
        if (direction.getNorm() < 0.1 * candidate.norm()) {
            return;
        }
        direction.unitize();
        residual.combineToSelf(1, -direction.dotProduct(residual), direction);
        directions.add(direction);
        chosen.add(candidate);
        offer(basis.neighbours(candidate.term()));
    }

    private void offer(List<Term> terms) {
        for (Term term : terms) {
            if (candidates.size() < MAX_CANDIDATES && offered.add(term)) {
                RealVector values = new ArrayRealVector(basis.values(term), false);
                // A term that is small at these runs is large elsewhere, and must not be scaled up to fit them.
                double norm = Math.max(values.getNorm(), Math.sqrt(values.getDimension()));
                candidates.add(new Candidate(term, values, norm));
            }
        }
    }

    private Expansion solve(int terms) {
        Array2DRowRealMatrix matrix = new Array2DRowRealMatrix(outputs.getDimension(), terms);
        for (int i = 0; i < terms; i++) {
            matrix.setColumnVector(i, chosen.get(i).values());
        }
        RealVector solution = new QRDecomposition(matrix).getSolver().solve(outputs);
        Map<Term, Double> coefficients = new LinkedHashMap<>();
        for (int i = 0; i < terms; i++) {
            coefficients.put(chosen.get(i).term(), solution.getEntry(i));
        }
        return new Expansion(coefficients);
    }
}
