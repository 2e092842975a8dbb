package dev.weir.decider.factors;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.tables.Document;
import dev.weir.tables.Source;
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

    /** Reads at a JSON pointer of a JSON or YAML file or, if the pointer is empty, a file that holds one number. */
    static Reading of(String metric, Source output, String pointer) {
        return pointer.isEmpty() ? ofWholeFile(metric, output) : atPointer(metric, output, pointer);
    }

    private static Reading atPointer(String metric, Source output, String pointer) {
        Double value;
        try {
            value = Document.of(output).numbers().get(pointer);
        } catch (UnreadableException e) {
            return new Missing("The metric " + metric + " cannot be read from " + e.getMessage() + ".");
        }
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
