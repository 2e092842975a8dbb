package dev.weir.benchmarks.decider;

import dev.weir.decider.deferral.Change;
import dev.weir.decider.factors.Changes;
import dev.weir.decider.factors.Input;
import dev.weir.decider.factors.Inputs;
import dev.weir.tables.Row;
import dev.weir.tables.Table;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.regression.SimpleRegression;

/** The published revisions of a table of CO₂ concentrations, whose metric is the slope of concentration on time. */
final class Revisions implements Series {
    /** @param rejected the revisions, counted from 1, that a user would not let through */
    record DataSet(
            String folder, String time, String concentration, double tolerance, int target, Set<Integer> rejected) {}

    static final DataSet ANNUAL = new DataSet("co2-annual", "Year", "Mean", 0.005, 22, Set.of());

    /** Revision 17 gains a field and is approved. Revision 40 has lost every row. */
    static final DataSet MAUNA_LOA =
            new DataSet("co2-monthly-mauna-loa", "Decimal Date", "Average", 0.01, 20, Set.of(40));

    private final DataSet dataSet;
    private final List<Input> revisions = new ArrayList<>();

    Revisions(Path data, DataSet dataSet) {
        this.dataSet = dataSet;
        try (Stream<Path> files = Files.list(data.resolve(dataSet.folder()))) {
            for (Path file : files.filter(path -> path.toString().endsWith(".csv"))
                    .sorted()
                    .toList()) {
                revisions.add(Input.of("co2.csv", Files.readAllBytes(file)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read the revisions in " + data.resolve(dataSet.folder()), e);
        }
    }

    @Override
    public int versions() {
        return revisions.size();
    }

    @Override
    public double metric(int version) {
        Table table = Table.of(revisions.get(version).source());
        int time = table.columns().indexOf(dataSet.time());
        int concentration = table.columns().indexOf(dataSet.concentration());
        SimpleRegression line = new SimpleRegression();
        table.forEach(row -> {
            // Early revisions write -99.99 for a month that was not measured.
            if (row.number(concentration) > 0) {
                line.addData(year(row, time), row.number(concentration));
            }
        });
        return line.getSlope();
    }

    /** One revision spells its years as dates. */
    private static double year(Row row, int column) {
        return Double.isNaN(row.number(column))
                ? Integer.parseInt(row.text(column).substring(0, 4))
                : row.number(column);
    }

    @Override
    public double tolerance() {
        return dataSet.tolerance();
    }

    @Override
    public boolean isHeld(int version) {
        return dataSet.rejected().contains(version + 1);
    }

    @Override
    public Change change(int anchor, int version) {
        return Changes.between(inputs(anchor), inputs(version), Map.of());
    }

    private Inputs inputs(int version) {
        return Inputs.of(List.of(revisions.get(version)), Map.of());
    }
}
