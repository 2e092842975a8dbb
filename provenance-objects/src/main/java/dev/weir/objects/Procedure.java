package dev.weir.objects;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a process version's manifest says.
 *
 * @param command a line for the shell, or a query; empty for recorded work
 * @param variables the {@code env} variables that were set
 * @param secrets the names of its secrets
 * @param tools what each {@code tools} line printed
 */
public record Procedure(
        Language language,
        String command,
        String directory,
        Map<String, String> variables,
        List<String> secrets,
        Map<String, String> tools) {
    /** What a command is written in. */
    public enum Language {
        SH("command"),
        SQL("sql");

        private final String label;

        Language(String label) {
            this.label = label;
        }

        /** The label of the command's line in a manifest. */
        public String label() {
            return label;
        }
    }

    /** Lines with other labels are left out. */
    public static Procedure parse(String manifest) {
        Map<String, String> lines = Manifest.parse(manifest);
        Map<String, String> variables = labelled(lines, "env ");
        variables.values().removeIf(value -> !value.startsWith("="));
        variables.replaceAll((_, value) -> value.substring(1));
        Language language = lines.containsKey(Language.SQL.label) ? Language.SQL : Language.SH;
        return new Procedure(
                language,
                lines.getOrDefault(language.label, ""),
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
}
