package dev.weir.benchmarks.decider;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.decider.factors.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.math3.random.RandomGenerator;

/** A table of noisy readings along a line, at uneven times, and the edits that people make to one. */
final class Sheet {
    static final String FILE = "readings.csv";
    static final String COLUMN = "value";
    static final int ROWS = 500;
    private static final double SLOPE = 0.05;

    /** 2% of the range that the readings span at first. */
    static final double U = 0.02 * SLOPE * ROWS;

    record Line(double time, double value, double u, String note, String text) {
        static Line of(double time, double value, double u, String note) {
            return new Line(time, value, u, note, time + "," + value + "," + u + "," + note + "\n");
        }

        Line withValue(double changed) {
            return of(time, changed, u, note);
        }
    }

    private final RandomGenerator random;
    private final List<Line> lines = new ArrayList<>();

    Sheet(RandomGenerator random) {
        this.random = random;
        append(ROWS);
    }

    static Input file(List<Line> lines) {
        StringBuilder text = new StringBuilder("time," + COLUMN + ",u,note\n");
        lines.forEach(line -> text.append(line.text()));
        return Input.of(FILE, text.toString().getBytes(UTF_8));
    }

    List<Line> lines() {
        return List.copyOf(lines);
    }

    /** The present lines with a gross error in one of them. The sheet itself stays sound. */
    List<Line> spoiled(GrossError error) {
        List<Line> spoiled = new ArrayList<>(lines);
        int row = random.nextInt(lines.size());
        Line line = lines.get(row);
        spoiled.set(row, Line.of(line.time(), error.spoil(line.value()), error.spoilUncertainty(U), line.note()));
        return spoiled;
    }

    void edit() {
        int percent = random.nextInt(100);
        int row = random.nextInt(lines.size());
        if (percent < 55) {
            for (int cells = 1 + random.nextInt(3); cells > 0; cells--) {
                int edited = random.nextInt(lines.size());
                shift(edited, edited + 1, _ -> 1);
            }
        } else if (percent < 80) {
            append(1 + random.nextInt(3));
        } else if (percent < 89) {
            shift(row, Math.min(lines.size(), row + 10 + random.nextInt(91)), _ -> 1);
        } else if (percent < 93) {
            shift(0, lines.size(), _ -> 1);
        } else if (percent < 95) {
            shift(0, lines.size(), place -> 2 * place - 1);
        } else if (random.nextBoolean()) {
            Line line = lines.get(row);
            lines.set(row, Line.of(line.time(), line.value(), U, line.note() + "?"));
        } else {
            lines.remove(row);
        }
    }

    /** @param shape each row's share of the edit, given its place in the block from 0 to 1 */
    private void shift(int from, int to, DoubleUnaryOperator shape) {
        double[] shares = new double[to - from];
        double offset = 0;
        for (int i = 0; i < shares.length; i++) {
            shares[i] = shape.applyAsDouble((i + 0.5) / shares.length);
            Line line = lines.get(from + i);
            offset += shares[i] * (line.value() - truth(line.time())) / U / shares.length;
        }
        double size = Simulation.revertingSign(random, offset) * Simulation.editSize(random) * U;
        for (int i = 0; i < shares.length; i++) {
            Line line = lines.get(from + i);
            lines.set(from + i, line.withValue(line.value() + shares[i] * size));
        }
    }

    private void append(int rows) {
        for (int added = 0; added < rows; added++) {
            double last = lines.isEmpty() ? 0 : lines.getLast().time();
            double time = Math.round(100 * (last + 0.5 + random.nextDouble())) / 100.0;
            double value = Math.round(1000 * (truth(time) + U * random.nextGaussian())) / 1000.0;
            lines.add(Line.of(time, value, U, "ok"));
        }
    }

    private static double truth(double time) {
        return 100 + SLOPE * time;
    }
}
