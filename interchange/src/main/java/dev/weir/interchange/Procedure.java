package dev.weir.interchange;

import dev.weir.objects.Value;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * What a process version's manifest says.
 *
 * @param command empty for recorded work
 * @param variables the {@code env} variables that were set
 * @param secrets the names of its secrets
 * @param tools what each {@code tools} line printed
 */
record Procedure(
        String command,
        String directory,
        Map<String, String> variables,
        List<String> secrets,
        Map<String, String> tools) {
    private static final Pattern ESCAPE = Pattern.compile("\\\\(.)", Pattern.DOTALL);
    private static final Pattern SEPARATOR = Pattern.compile("(?<!\\\\): ");

    /** Reads {@code label: value} lines. Those with other labels are left out, so nothing unknown is exported. */
    static Procedure parse(String manifest) {
        Map<String, String> lines = new TreeMap<>();
        manifest.lines()
                .map(line -> SEPARATOR.split(line, 2))
                .filter(parts -> parts.length == 2)
                .forEach(parts -> lines.put(unescape(parts[0]), unescape(parts[1])));
        Map<String, String> variables = labelled(lines, "env ");
        variables.values().removeIf(value -> !value.startsWith("="));
        variables.replaceAll((name, value) -> value.substring(1));
        return new Procedure(
                lines.getOrDefault("command", ""),
                lines.getOrDefault("dir", ""),
                variables,
                List.copyOf(labelled(lines, "secret ").keySet()),
                labelled(lines, "tool "));
    }

    private static Map<String, String> labelled(Map<String, String> lines, String prefix) {
        Map<String, String> found = new TreeMap<>();
        lines.forEach((label, value) -> {
            if (label.startsWith(prefix)) {
                found.put(label.substring(prefix.length()), value);
            }
        });
        return found;
    }

    private static String unescape(String text) {
        return ESCAPE.matcher(text).replaceAll(escape -> switch (escape.group(1)) {
            case "n" -> "\n";
            case "r" -> "\r";
            default -> "$1";
        });
    }

    /** An environment can hold anything, so only those values are kept that are numbers, {@code true} or {@code false}. */
    Procedure redacted(Redaction redaction) {
        Map<String, String> settings = new TreeMap<>(variables);
        settings.replaceAll((name, value) ->
                Value.parse(value).type() == Value.Type.TEXT ? Redaction.MARK : redaction.value(name, value));
        Map<String, String> versions = new TreeMap<>();
        tools.forEach((line, printed) -> versions.merge(
                redaction.text(line), redaction.text(printed.strip()), (first, second) -> first + "\n" + second));
        return new Procedure(redaction.text(command), directory, settings, secrets, versions);
    }
}
