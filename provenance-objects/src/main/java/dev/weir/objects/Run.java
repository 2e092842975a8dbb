package dev.weir.objects;

import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * One direct derivation: a process version applied to input versions. Its author is its commit's.
 *
 * @param key equal for two runs exactly when one's result may stand for the other's
 * @param wave the commit at which its sources were pinned
 * @param reason why it was needed, in plain words
 * @param outputs what it made; a version that is older than the run is one that it made again, byte for byte
 * @param execution for a reused result, the execution that first made it
 */
public record Run(
        UUID id,
        JobId job,
        Entry process,
        Digest key,
        long wave,
        long commit,
        Outcome outcome,
        String reason,
        Map<String, String> parameters,
        List<Pin> inputs,
        List<Name> declaredOutputs,
        List<Pin> outputs,
        Execution execution)
        implements Change {

    /** How a run ended. The order is part of the store format. */
    public enum Outcome {
        RAN,
        /** Nothing was executed: an earlier run had the same key. */
        REUSED,
        FAILED,
        /** A user's own program did the work, so Weir cannot repeat it. */
        RECORDED
    }
}
