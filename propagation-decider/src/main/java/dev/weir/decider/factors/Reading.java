package dev.weir.decider.factors;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.tables.Document;
import dev.weir.tables.Format;
import dev.weir.tables.Source;
import dev.weir.tables.Table;
import dev.weir.tables.UnreadableException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** A metric as a run's output gives it. */
public sealed interface Reading {
    /** A finite number. */
    record Value(double value) implements Reading {}

    /** There is no number. The message is a sentence that names the metric and the file. */
    record Missing(String message) implements Reading {}

    /**
     * Reads a metric from an output.
     *
     * @param pointer for JSON and YAML, a JSON pointer; for a table, the row's first cells and then the column, as in
     *     {@code /2015/Mean}, or {@code /Mean} if it has one row; empty for a file that holds just the number
     */
    static Reading of(String metric, Source output, String pointer) {
        if (pointer.isEmpty()) {
            return ofWholeFile(metric, output);
        }
        if (!pointer.startsWith("/")) {
            return new Missing("The metric " + metric + " cannot be read from " + output.name()
                    + ": its path must start with a slash, as in /" + pointer + ".");
        }
        try {
            return Format.isTable(output.name())
                    ? CellPath.parse(pointer).read(metric, Table.of(output))
                    : inDocument(metric, output, pointer);
        } catch (UnreadableException e) {
            return new Missing("The metric " + metric + " cannot be read from " + e.getMessage() + ".");
        }
    }

    private static Reading inDocument(String metric, Source output, String pointer) {
        Double value = Document.of(output).numbers().get(pointer);
        if (value == null) {
            return new Missing(
                    "The metric " + metric + " is missing: " + output.name() + " has no number at " + pointer + ".");
        }
        return Double.isFinite(value)
                ? new Value(value)
                : new Missing("The metric " + metric + " is not a finite number: " + output.name() + " has " + value
                        + " at " + pointer + ".");
    }

    private static Reading ofWholeFile(String metric, Source output) {
        // A path forgotten in the configuration must not pull a huge output into memory.
        int longest = 4096;
        byte[] bytes;
        try (InputStream in = output.bytes().open()) {
            bytes = in.readNBytes(longest + 1);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read " + output.name(), e);
        }
        double value = bytes.length > longest ? Double.NaN : Decimal.parse(new String(bytes, UTF_8).strip());
        return Double.isNaN(value)
                ? new Missing("The metric " + metric + " is not a number: " + output.name()
                        + " must hold one number and nothing else, or the metric needs a path.")
                : new Value(value);
    }
}
