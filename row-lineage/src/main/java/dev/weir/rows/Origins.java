package dev.weir.rows;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Where some output rows of a step came from.
 *
 * @param inputs a link for every input, by name
 * @param derivations one for each row asked about if the answer is exact, and otherwise none
 */
public record Origins(Map<String, Link> inputs, List<Derivation> derivations) {
    public Origins {
        inputs = Collections.unmodifiableMap(new TreeMap<>(inputs));
        derivations = List.copyOf(derivations);
    }

    public static Origins of(Collection<String> inputs, Function<String, Link> link, List<Derivation> derivations) {
        return new Origins(inputs.stream().collect(Collectors.toMap(input -> input, link)), derivations);
    }

    public static Origins whole(Collection<String> inputs, String reason) {
        return of(inputs, _ -> Link.whole(reason), List.of());
    }
}
