package dev.weir.engine;

import static java.util.Objects.requireNonNull;

import dev.weir.engine.definition.Step;
import dev.weir.objects.Content;
import dev.weir.objects.Name;
import dev.weir.versioning.Manifest;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * A step's command, code and declared environment, as they are for this wave.
 *
 * @param variables the values of its {@code env} variables that are set
 */
record ProcessVersion(Manifest manifest, Content content, List<Bundle> code, Map<String, String> variables) {
    /** What a stored manifest says about running the process again. */
    record Recorded(String command, Name directory, Map<String, String> variables, Set<String> secrets) {}

    static Recorded read(String manifest) {
        Map<String, String> lines = Manifest.parse(manifest);
        Recorded recorded = new Recorded(
                requireNonNull(lines.get("command")),
                Name.of(lines.getOrDefault("dir", "")),
                new TreeMap<>(),
                new TreeSet<>());
        lines.forEach((label, value) -> {
            String subject = label.substring(label.indexOf(' ') + 1);
            if (label.startsWith("env ") && value.startsWith("=")) {
                recorded.variables.put(subject, value.substring(1));
            } else if (label.startsWith("secret ")) {
                recorded.secrets.add(subject);
            }
        });
        return recorded;
    }

    static ProcessVersion of(Step step, List<Bundle> code, Map<String, String> environment, Tools tools) {
        Manifest manifest = new Manifest().add("command", step.command());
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
