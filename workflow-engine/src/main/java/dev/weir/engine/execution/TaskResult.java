package dev.weir.engine.execution;

import dev.weir.content.ContentReader;
import dev.weir.content.PieceSource;
import dev.weir.objects.Content;
import dev.weir.objects.Execution;
import dev.weir.objects.Name;
import java.util.Map;
import java.util.UUID;

/**
 * How a task ended.
 *
 * @param outputs every file that it made under its declared outputs; empty if it failed
 */
public record TaskResult(UUID task, Execution execution, Map<Name, Content> outputs) {
    /** Why it failed, with the last thing that it printed, for a task whose log is not kept. */
    public String failureWithLastLine(PieceSource logs) {
        return execution.failure()
                + ContentReader.text(logs, execution.log(), "its log").lines().reduce("", (_, later) -> ": " + later);
    }
}
