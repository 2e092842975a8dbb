package dev.weir.engine.evidence;

import dev.weir.decider.factors.Reading;
import dev.weir.engine.definition.Block;
import dev.weir.objects.Name;
import dev.weir.tables.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * A block's metrics as one set of outputs gives them.
 *
 * @param problems a sentence for each metric that is missing or is not a number
 */
public record Measurement(Map<String, Double> values, List<String> problems) {
    public static Measurement of(Block block, Function<Name, Optional<Source>> outputs) {
        Measurement measurement = new Measurement(new TreeMap<>(), new ArrayList<>());
        for (Block.Metric metric : block.metrics()) {
            Reading reading = outputs.apply(metric.file())
                    .map(output -> Reading.of(metric.name(), output, metric.path()))
                    .orElseGet(() -> new Reading.Missing(
                            "The metric " + metric.name() + " is in " + metric.file() + ", which was not made."));
            if (reading instanceof Reading.Value value) {
                measurement.values.put(metric.name(), value.value());
            } else {
                measurement.problems.add(((Reading.Missing) reading).message());
            }
        }
        return measurement;
    }

    public static Measurement failed(String why) {
        return new Measurement(Map.of(), List.of(why));
    }
}
