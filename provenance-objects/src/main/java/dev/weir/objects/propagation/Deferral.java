package dev.weir.objects.propagation;

import dev.weir.objects.Name;
import java.util.List;

/**
 * A rerun that was skipped, and still is.
 *
 * @param outputs those of the deferred steps, and all that is built on them
 */
public record Deferral(Decided decision, List<NamePattern> outputs) {
    public boolean covers(Name name) {
        return outputs.stream().anyMatch(output -> output.covers(name));
    }
}
