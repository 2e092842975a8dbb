package dev.weir.rows.declared;

import dev.weir.rows.LineageException;
import java.util.List;

/**
 * Declares that an output row comes from the rows of one input that have the same key.
 *
 * @param outputKey the output's columns, in the order of {@code inputKey}
 * @param grouped whether many input rows may share a key
 */
public record KeyMapping(String input, List<String> inputKey, List<String> outputKey, boolean grouped) {
    public KeyMapping {
        inputKey = List.copyOf(inputKey);
        outputKey = List.copyOf(outputKey);
        if (inputKey.isEmpty() || inputKey.size() != outputKey.size()) {
            throw new LineageException(
                    "the key of " + input + " needs one or more columns, and as many in the output; it has " + inputKey
                            + " and " + outputKey);
        }
    }
}
