package dev.weir.cli.output;

import dev.weir.client.State;
import dev.weir.objects.propagation.JobReport;

/** What a colour says. */
public enum Tone {
    PLAIN(0),
    STRONG(1),
    BAD(31),
    GOOD(32),
    WARNING(33);

    final int code;

    Tone(int code) {
        this.code = code;
    }

    public static Tone of(State state) {
        return switch (state) {
            case CURRENT -> GOOD;
            case MODIFIED, STALE, EDITED, DEFERRED -> WARNING;
            case HELD, CONFLICT, FAILED, BLOCKED -> BAD;
        };
    }

    static Tone of(JobReport.Action action) {
        return action.isProblem() ? BAD : action == JobReport.Action.DEFERRED ? WARNING : GOOD;
    }
}
