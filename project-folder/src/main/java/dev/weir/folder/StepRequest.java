package dev.weir.folder;

import dev.weir.objects.Name;
import dev.weir.objects.propagation.NamePattern;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A step as the {@code run} command gives it.
 *
 * @param name null to name it after its first output
 * @param directory where the command starts
 */
public record StepRequest(
        @Nullable String name,
        String line,
        Name directory,
        List<NamePattern> inputs,
        List<NamePattern> outputs,
        List<NamePattern> code,
        Map<String, String> parameters) {}
