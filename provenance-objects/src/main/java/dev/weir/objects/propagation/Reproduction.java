package dev.weir.objects.propagation;

import dev.weir.objects.Entry;
import dev.weir.objects.Run;
import java.util.List;
import java.util.Optional;

/** What came of running a result's recorded history again, from its sources, in the order of running. */
public record Reproduction(Entry result, boolean same, List<Step> steps) {
    /** One run again. Its {@code detail} says which outputs differ, or why it failed. */
    public record Step(Run run, Outcome outcome, String detail) {}

    public enum Outcome {
        SAME,
        DIFFERENT,
        FAILED,
        /** A program recorded it, so its stored outputs stood in for it. */
        NOT_RUNNABLE
    }

    public Optional<Step> firstToDiffer() {
        return steps.stream()
                .filter(step -> step.outcome == Outcome.DIFFERENT || step.outcome == Outcome.FAILED)
                .findFirst();
    }
}
