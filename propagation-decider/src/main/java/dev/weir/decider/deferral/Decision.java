package dev.weir.decider.deferral;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Whether to defer or to rerun, and why.
 *
 * @param doubt the first check that failed; a decision without one is a deferral
 * @param metrics in order of name
 * @param cost T, which a deferral saves
 */
public record Decision(Optional<Doubt> doubt, List<Assessment> metrics, Duration cost) {
    public Decision {
        metrics = List.copyOf(metrics);
    }

    public boolean defers() {
        return doubt.isEmpty();
    }

    /** The outcome and its reason in plain words. */
    public String sentence() {
        return defers() ? "Deferred: " + reason() + " Saves about " + Wording.time(cost) + "." : "Rerun: " + reason();
    }

    /** The reason alone, for a line that already says what was decided. */
    public String reason() {
        return doubt.map(Doubt::sentence)
                .orElseGet(() -> metrics.stream().map(Assessment::sentence).collect(joining(" ")));
    }

    Decision despite(Check check, String sentence) {
        return new Decision(Optional.of(new Doubt(check, sentence)), metrics, cost);
    }
}
