package dev.weir.objects.propagation;

import dev.weir.objects.Name;
import java.util.List;

/**
 * A step's word that an output row comes from the rows of one input that have the same key.
 *
 * @param outputColumns in the order of {@code inputColumns}
 * @param grouped whether many input rows may share a key
 */
public record RowKey(Name input, List<String> inputColumns, List<String> outputColumns, boolean grouped) {}
