package dev.weir.interchange;

import dev.weir.objects.Entry;
import dev.weir.objects.JobId;
import dev.weir.objects.Run;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A run, with its text redacted. Its host, its program's path and its log are never taken from the store.
 *
 * @param started for a reused result, when it was committed, since nothing was executed
 * @param outputs those of its outputs that are part of the lineage
 * @param workflowFile the file that declared its step at the time; absent for recorded work
 */
record Derivation(
        UUID id,
        JobId job,
        Run.Outcome outcome,
        String author,
        Instant started,
        Instant ended,
        Entry process,
        Map<String, String> parameters,
        List<Entry> inputs,
        List<Entry> outputs,
        @Nullable Entry workflowFile) {}
