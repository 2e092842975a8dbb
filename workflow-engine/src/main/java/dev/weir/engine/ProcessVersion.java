package dev.weir.engine;

import dev.weir.engine.definition.Step;
import dev.weir.objects.Content;
import dev.weir.objects.Manifest;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * A step's command, code and declared environment, as they are for this wave.
 *
 * @param variables the values of its {@code env} variables that are set
 */
record ProcessVersion(Manifest manifest, Content content, List<Bundle> code, Map<String, String> variables) {
    static ProcessVersion of(Step step, List<Bundle> code, Map<String, String> environment, Tools tools) {
        Manifest manifest = new Manifest().add(step.language().label(), step.command());
        if (!step.directory().isRoot()) {
            manifest.add("dir", step.directory().toString());
        }
        Map<String, String> lines = new TreeMap<>();
        for (Bundle bundle : code) {
            for (Artifact file : bundle.files()) {
                Content content = file.content();
                lines.put(
                        "code " + file.name(),
                        content.digest() + " " + content.mode().name().toLowerCase(Locale.ROOT));
            }
        }
        Map<String, String> variables = recordedVariables(step, environment);
        for (String variable : step.variables().recorded()) {
            lines.put("env " + variable, variables.containsKey(variable) ? "=" + variables.get(variable) : "unset");
        }
        for (String secret : step.variables().secrets()) {
            lines.put("secret " + secret, "not recorded");
        }
        for (String tool : step.tools()) {
            lines.put("tool " + tool, tools.printed(step, tool));
        }
        lines.forEach(manifest::add);
        return new ProcessVersion(manifest, manifest.content(), code, variables);
    }

    static Map<String, String> recordedVariables(Step step, Map<String, String> environment) {
        Map<String, String> variables = new TreeMap<>(environment);
        variables.keySet().retainAll(step.variables().recorded());
        return variables;
    }
}
