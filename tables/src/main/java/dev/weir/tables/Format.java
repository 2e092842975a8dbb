package dev.weir.tables;

import java.util.Locale;
import java.util.Optional;

/** The kinds of file that can be read: a {@link Table}, or a {@link Document} in one of two syntaxes. */
public enum Format {
    TABLE,
    JSON,
    YAML;

    /** The format that a file name's extension promises, if any. */
    public static Optional<Format> of(String name) {
        int dot = name.lastIndexOf('.');
        return switch (dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT)) {
            case "csv", "tsv", "tab" -> Optional.of(TABLE);
            case "json" -> Optional.of(JSON);
            case "yaml", "yml" -> Optional.of(YAML);
            default -> Optional.empty();
        };
    }

    public static boolean isTable(String name) {
        return of(name).equals(Optional.of(TABLE));
    }

    static boolean isYaml(String name) {
        return of(name).equals(Optional.of(YAML));
    }
}
