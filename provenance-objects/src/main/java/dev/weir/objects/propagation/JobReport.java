package dev.weir.objects.propagation;

import dev.weir.objects.Execution;
import dev.weir.objects.JobId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What happened to a job or, in a forecast, what would.
 *
 * @param reason in plain words
 * @param outputs what it declares; patterns where a whole {@code foreach} step is meant
 * @param execution the command's run, if this report is of one
 */
public record JobReport(
        JobId job,
        Action action,
        String reason,
        List<NamePattern> outputs,
        @Nullable Execution execution) {
    public enum Action {
        RAN,
        REUSED,
        /** The decider has found that a rerun cannot matter. */
        DEFERRED,
        FAILED,
        /** Something that it needs failed or is missing. */
        BLOCKED,
        WILL_RUN,
        WILL_REUSE,
        WILL_DEFER,
        /** It runs if an earlier job's output turns out to differ. */
        MAY_RUN;

        public boolean isProblem() {
            return this == FAILED || this == BLOCKED;
        }
    }
}
