package dev.weir.objects.propagation;

import java.time.Duration;

/**
 * The account of a project's deferrals.
 *
 * @param audits reruns made only to check the decider
 * @param catchUps reruns, for exact results, of what had been deferred
 * @param trials the runs of calibration and of sensitivity analysis
 */
public record Savings(Item deferrals, Item audits, Item catchUps, Item trials) {
    public record Item(long count, Duration time) {
        public Item plus(Item other) {
            return new Item(count + other.count, time.plus(other.time));
        }
    }

    /** Negative until the deferrals have paid for the rest. */
    public Duration net() {
        return deferrals.time.minus(audits.time).minus(catchUps.time).minus(trials.time);
    }
}
