package dev.weir.objects.propagation;

import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What to bring up to date, and how.
 *
 * @param names for {@link Scope#NEEDED_FOR}, outputs or steps; for {@link Scope#DEPENDING_ON}, data
 * @param forced steps to run even if they are up to date
 * @param retries whether a job that failed is tried again though nothing has changed
 * @param exact whether to defer nothing, and to rerun what has been deferred
 * @param parallelism how many processors the steps may use together; 0 for all that there are where they run
 */
public record Request(
        Scope scope, List<Name> names, Set<String> forced, boolean retries, boolean exact, int parallelism) {
    /** Which steps to look at. Whatever those steps depend on is always included. */
    public enum Scope {
        EVERYTHING,
        NEEDED_FOR,
        DEPENDING_ON
    }

    public Request {
        if (parallelism < 0) {
            throw WeirException.invalid("the number of parallel jobs must be 1 or more, not " + parallelism);
        }
    }

    public static Request everything() {
        return of(Scope.EVERYTHING, List.of());
    }

    public static Request neededFor(List<Name> outputsOrSteps) {
        return of(Scope.NEEDED_FOR, outputsOrSteps);
    }

    public static Request dependingOn(List<Name> changed) {
        return of(Scope.DEPENDING_ON, changed);
    }

    private static Request of(Scope scope, List<Name> names) {
        return new Request(scope, names, Set.of(), true, false, 0);
    }

    public Request forcing(Set<String> steps) {
        return new Request(scope, names, steps, retries, exact, parallelism);
    }

    public Request inParallel(int processors) {
        return new Request(scope, names, forced, retries, exact, processors);
    }

    public Request withoutRetries() {
        return new Request(scope, names, forced, false, exact, parallelism);
    }

    public Request exactly() {
        return new Request(scope, names, forced, retries, true, parallelism);
    }

    /** The files and folders whose states it asks about. */
    public Set<Name> concerned() {
        return scope == Scope.NEEDED_FOR ? new HashSet<>(names) : Set.of(Name.ROOT);
    }
}
