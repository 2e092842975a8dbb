package dev.weir.cli;

import dev.weir.cli.output.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The entry point that the launcher starts. */
public final class Main {
    /** The launcher runs Java in a UTF-8 locale, so that any file can be named. Steps get the user's own. */
    private static final String CALLERS_LOCALE = "WEIR_CALLER_LC_ALL";

    private Main() {}

    public static void main(String[] arguments) {
        Heap.keepSmall();
        Map<String, String> environment = new HashMap<>(System.getenv());
        String locale = environment.remove(CALLERS_LOCALE);
        if (locale != null) {
            environment.compute("LC_ALL", (_, _) -> locale.isEmpty() ? null : locale);
        }
        boolean colour = Boolean.getBoolean("weir.terminal.out")
                && environment.getOrDefault("NO_COLOR", "").isEmpty()
                && !"dumb".equals(environment.get("TERM"));
        Console console = new Console(
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                colour,
                Boolean.getBoolean("weir.terminal.err"));
        System.exit(new Shell(Path.of("").toAbsolutePath(), environment, System.in, console).run(List.of(arguments)));
    }
}
