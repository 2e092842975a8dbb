package dev.weir.decider.factors;

import dev.weir.decider.deferral.Perturbation;
import dev.weir.decider.deferral.Policy;
import dev.weir.decider.deferral.StatedUncertainty;
import dev.weir.decider.deferral.Tolerance;
import dev.weir.decider.screening.Range;
import dev.weir.decider.screening.Uncertainty;
import dev.weir.decider.sensitivity.Distribution;
import dev.weir.decider.sensitivity.UncertainInput;
import dev.weir.tables.Table;
import dev.weir.tables.UnreadableException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The user's statements about factors, checked against one set of inputs, and the trial runs that they allow. */
public final class StatedFactors {
    private final Inputs inputs;
    private final Map<String, Statement> statements;
    private final Map<String, StatedUncertainty> uncertainties = new TreeMap<>();
    private final Map<String, List<Double>> breakpoints = new TreeMap<>();
    private final List<UncertainInput> distributions = new ArrayList<>();

    private StatedFactors(Inputs inputs, Map<String, Statement> statements) {
        this.inputs = inputs;
        this.statements = new TreeMap<>(statements);
        this.statements.forEach((factor, statement) -> {
            try {
                if (Trials.isColumn(inputs, factor)) {
                    addColumn(factor, statement);
                } else {
                    addScalar(factor, statement);
                }
            } catch (UnreadableException e) {
                throw new IllegalArgumentException(
                        "The factor " + factor + " cannot be read from " + e.getMessage(), e);
            }
        });
    }

    /**
     * A statement that fits no factor is refused, since a misspelt breakpoint would otherwise guard nothing.
     *
     * @param statements by {@link FactorName}
     * @throws IllegalArgumentException naming a factor that the inputs lack, or whose statement does not suit it
     */
    public static StatedFactors of(Inputs inputs, Map<String, Statement> statements) {
        return new StatedFactors(inputs, statements);
    }

    private void addColumn(String factor, Statement statement) {
        if (!statement.breakpoints().isEmpty()) {
            throw new IllegalArgumentException("The factor " + factor + " is a column, and cannot have breakpoints");
        }
        Site site = Site.of(inputs, factor);
        if (statement.uncertainty() instanceof Uncertainty.Unstated) {
            Site.columnIndex(Table.of(site.file().source()), site.within());
        } else {
            ColumnUncertainty.of(site.file().source(), site.within(), statement.uncertainty())
                    .ifPresent(u -> uncertainties.put(factor, u));
        }
        statement.distribution().ifPresent(offset -> distributions.add(new UncertainInput(factor, offset)));
    }

    private void addScalar(String factor, Statement statement) {
        if (statement.uncertainty() instanceof Uncertainty.InColumn) {
            throw new IllegalArgumentException(
                    "The factor " + factor + " is a single number, so its uncertainty must be a number too");
        }
        double value = Trials.value(inputs, factor);
        Optional<Distribution> distribution;
        try {
            distribution = statement.distribution().or(() -> implied(value, statement));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "The range of " + factor + " does not suit its value of " + value + ": " + e.getMessage(), e);
        }
        distribution.ifPresent(found -> distributions.add(new UncertainInput(factor, found)));
        // A range alone says what is allowed, not what is unknown, and must not widen a tolerance in u.
        double u = statement.uncertainty() instanceof Uncertainty.Constant constant
                ? constant.u()
                : statement.distribution().map(Distribution::sd).orElse(0.0);
        if (u > 0) {
            uncertainties.put(factor, StatedUncertainty.of(u));
        }
        breakpoints.put(factor, statement.breakpoints());
    }

    private static Optional<Distribution> implied(double value, Statement statement) {
        Range range = statement.range();
        if (statement.uncertainty() instanceof Uncertainty.Constant constant) {
            if (constant.u() == 0) {
                return Optional.empty();
            }
            Distribution.Normal normal = new Distribution.Normal(value, constant.u());
            return Optional.of(
                    range.equals(Range.ANY)
                            ? normal
                            : new Distribution.TruncatedNormal(normal, range.low(), range.high()));
        }
        return range.low() < range.high() && Double.isFinite(range.high() - range.low())
                ? Optional.of(new Distribution.Uniform(range.low(), range.high()))
                : Optional.empty();
    }

    /** The default policy with these factors' uncertainties and breakpoints. */
    public Policy policy(Map<String, Tolerance> tolerances) {
        return Policy.of(tolerances).withUncertainties(uncertainties).withBreakpoints(breakpoints);
    }

    /**
     * What a global sensitivity analysis can vary, in order of name. A scalar without a stated distribution is normal
     * around its value, cut to its range, if it has an uncertainty, and otherwise uniform over a finite range. A column
     * takes part only with a stated distribution, since the errors of its cells are not one number.
     */
    public List<UncertainInput> distributions() {
        return List.copyOf(distributions);
    }

    /** The inputs for one sensitivity run, whose point has a value for each of the {@link #distributions}. */
    public Inputs at(double[] point) {
        if (point.length != distributions.size()) {
            throw new IllegalArgumentException(
                    "A point needs " + distributions.size() + " values, but has " + point.length);
        }
        Inputs trial = inputs;
        for (int i = 0; i < point.length; i++) {
            String factor = distributions.get(i).name();
            double value = point[i];
            trial = Trials.isColumn(inputs, factor)
                    ? Trials.shiftCells(trial, factor, _ -> value, Range.ANY)
                    : Trials.set(trial, factor, value);
        }
        return trial;
    }

    /** The inputs for one calibration run. A value stops at the end of its stated range, which the steps may rely on. */
    public Inputs perturbed(Perturbation perturbation) {
        Range range = statements
                .getOrDefault(perturbation.factor(), Statement.NOTHING)
                .range();
        return Trials.perturb(inputs, perturbation, range);
    }
}
