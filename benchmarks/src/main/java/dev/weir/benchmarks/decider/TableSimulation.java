package dev.weir.benchmarks.decider;

import static java.util.stream.Collectors.toMap;

import dev.weir.benchmarks.decider.Sheet.Line;
import dev.weir.decider.deferral.Change;
import dev.weir.decider.deferral.StatedUncertainty;
import dev.weir.decider.factors.Changes;
import dev.weir.decider.factors.FactorName;
import dev.weir.decider.factors.Input;
import dev.weir.decider.factors.Inputs;
import dev.weir.decider.screening.Range;
import dev.weir.decider.screening.Screening;
import dev.weir.decider.screening.Stated;
import dev.weir.decider.screening.Uncertainty;
import dev.weir.decider.screening.Verdict;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.math3.random.RandomGenerator;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.apache.commons.math3.stat.regression.SimpleRegression;

/** A statistic of a {@link Sheet} that is being edited. Screening and the decider see only the bytes of its CSV file. */
final class TableSimulation implements Simulation {
    enum Statistic {
        TREND,
        MAXIMUM,
        MEDIAN
    }

    private record Step(int anchor, int version) {}

    private final Statistic statistic;
    private final List<List<Line>> tables = new ArrayList<>();
    private final List<Input> files = new ArrayList<>();
    private final double[] metrics;
    private final double tolerance;
    private final BitSet grossErrors = new BitSet();
    private final BitSet held = new BitSet();

    /** Comparing two files is most of the evaluation's work, and the strategies often share an anchor. */
    private final Map<Step, Change> changes = new HashMap<>();

    TableSimulation(Statistic statistic, RandomGenerator random) {
        this.statistic = statistic;
        Sheet sheet = new Sheet(random);
        add(sheet.lines());
        int accepted = 0;
        for (int version = 1; version <= UPDATES; version++) {
            if (random.nextDouble() < GROSS_ERROR_RATE) {
                grossErrors.set(version);
                add(sheet.spoiled(GrossError.draw(random)));
            } else {
                sheet.edit();
                add(sheet.lines());
            }
            if (screeningHolds(accepted, version)) {
                held.set(version);
            } else {
                accepted = version;
            }
        }
        metrics = tables.stream().mapToDouble(this::measure).toArray();
        tolerance = 0.5 * combinedUncertainty();
    }

    /** The maximum and the median each rest on about one cell. */
    private double combinedUncertainty() {
        return statistic == Statistic.TREND
                ? Sheet.U / Math.sqrt(line(tables.getFirst()).getXSumSquares())
                : Sheet.U;
    }

    private void add(List<Line> lines) {
        tables.add(lines);
        files.add(Sheet.file(lines));
    }

    private boolean screeningHolds(int accepted, int version) {
        Map<String, Stated> stated = Map.of(Sheet.COLUMN, new Stated(new Uncertainty.InColumn("u"), Range.ANY));
        return Screening.sourceTable(
                        files.get(accepted).source(), files.get(version).source(), List.of(), stated)
                instanceof Verdict.Hold;
    }

    private double measure(List<Line> lines) {
        return switch (statistic) {
            case TREND -> line(lines).getSlope();
            case MAXIMUM -> lines.stream().mapToDouble(Line::value).max().orElseThrow();
            case MEDIAN ->
                new Median().evaluate(lines.stream().mapToDouble(Line::value).toArray());
        };
    }

    private static SimpleRegression line(List<Line> lines) {
        SimpleRegression line = new SimpleRegression();
        lines.forEach(reading -> line.addData(reading.time(), reading.value()));
        return line;
    }

    @Override
    public int versions() {
        return tables.size();
    }

    @Override
    public double metric(int version) {
        return metrics[version];
    }

    @Override
    public double tolerance() {
        return tolerance;
    }

    @Override
    public boolean isHeld(int version) {
        return held.get(version);
    }

    @Override
    public boolean isGrossError(int version) {
        return grossErrors.get(version);
    }

    @Override
    public Map<String, StatedUncertainty> uncertainties() {
        return Map.of(FactorName.of(Sheet.FILE, Sheet.COLUMN), new StatedUncertainty(Sheet.U, Sheet.ROWS));
    }

    @Override
    public Change change(int anchor, int version) {
        return changes.computeIfAbsent(
                new Step(anchor, version), _ -> Changes.between(inputs(anchor), inputs(version), Map.of()));
    }

    private Inputs inputs(int version) {
        return Inputs.of(List.of(files.get(version)), Map.of());
    }

    @Override
    public double relativeChange(int anchor, int version) {
        Map<Double, Double> old = values(anchor);
        double largest = Math.abs((double) tables.get(version).size() / old.size() - 1);
        for (Line line : tables.get(version)) {
            largest = Math.max(largest, Math.abs(line.value() / old.getOrDefault(line.time(), line.value()) - 1));
        }
        return largest;
    }

    /** Each cell is an input. Its index is its share of the variance of the trend. */
    @Override
    public double changedIndices(int anchor, int version) {
        Map<Double, Double> old = values(anchor);
        List<Line> lines = tables.get(version);
        double centre = lines.stream().mapToDouble(Line::time).average().orElseThrow();
        double changed = 0;
        double total = 0;
        for (Line line : lines) {
            double variance = Math.pow(line.time() - centre, 2);
            total += variance;
            changed += line.value() == old.getOrDefault(line.time(), Double.NaN) ? 0 : variance;
        }
        return changed / total;
    }

    private Map<Double, Double> values(int version) {
        return tables.get(version).stream().collect(toMap(Line::time, Line::value));
    }
}
