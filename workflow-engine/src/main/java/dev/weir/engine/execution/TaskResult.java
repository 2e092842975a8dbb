package dev.weir.engine.execution;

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
public record TaskResult(UUID task, Execution execution, Map<Name, Content> outputs) {}
