package dev.weir.engine.execution;

import dev.weir.engine.definition.Resources;
import dev.weir.objects.Content;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.NamePattern;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * A command with all that it may see.
 *
 * @param id tells this attempt from every other
 * @param directory where in the scratch folder the command starts
 * @param variables its declared environment
 * @param secrets more variables, whose values are blanked in the log
 * @param outputs literal names, each of a file or of a folder
 */
public record Task(
        UUID id,
        String command,
        Name directory,
        Map<String, String> variables,
        Map<String, String> secrets,
        Map<Name, Content> inputs,
        List<NamePattern> outputs,
        Resources resources) {}
