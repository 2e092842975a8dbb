package dev.weir.decider.deferral;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;

/**
 * Whether to defer or to rerun, and why.
 *
 * @param doubt the first check that failed; a decision without one is a deferral
 * @param metrics in order of name
 */
public record Decision(Optional<Doubt> doubt, List<Assessment> metrics) {
    public Decision {
        metrics = List.copyOf(metrics);
    }

    public boolean defers() {
        return doubt.isEmpty();
    }

    /** The reason in plain words. */
    public String sentence() {
        return doubt.map(Doubt::sentence)
                .orElseGet(() -> metrics.stream().map(Assessment::sentence).collect(joining(" ")));
    }
}
