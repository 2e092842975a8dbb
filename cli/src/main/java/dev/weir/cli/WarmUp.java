package dev.weir.cli;

import dev.weir.cli.output.Console;
import dev.weir.server.Options;
import dev.weir.server.Server;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Goes through the common commands once, as the training run for one of the launcher's ahead-of-time caches. */
final class WarmUp {
    private static final List<String> COMMANDS = List.of(
            "status",
            "status --json",
            "put weir.yaml --json",
            "sync",
            "sync --json",
            "log",
            "log --json",
            "ls -l",
            "show report.txt",
            "cat report.txt",
            "get report.txt@1 -o old.txt",
            "get --force report.txt",
            "put old.txt --as notes/old.txt --attr k=1",
            "run -i report.txt -o copy.txt -- cp report.txt copy.txt",
            "lineage report.txt",
            "lineage copy.txt --json",
            "rm notes",
            "sensitivity",
            "cat nothing");

    private WarmUp() {}

    /** Takes {@code local} or {@code remote}, and an empty folder to work in, in a folder that it may fill too. */
    static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[1]).toRealPath();
        if (arguments[0].equals("local")) {
            goThrough(toured(folder));
        } else {
            visitServer(folder);
        }
        Main.main(new String[] {"--version"});
    }

    /** The server has a process of its own, since a command loads every class that is in its cache. */
    private static void visitServer(Path folder) throws IOException {
        Process server = new ProcessBuilder(
                        ProcessHandle.current().info().command().orElseThrow(),
                        "-XX:TieredStopAtLevel=1",
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Served.class.getName(),
                        folder.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        if (server.inputReader().readLine() != null) {
            goThrough(silent(folder, ownHome(folder)));
        }
        server.getOutputStream().close();
        server.onExit().join();
    }

    private static void goThrough(Shell shell) {
        COMMANDS.forEach(line -> shell.run(List.of(line.split(" ", -1))));
    }

    private static Shell toured(Path folder) throws IOException {
        Shell shell = silent(folder, System.getenv()).alone(folder);
        new Tour(shell).give();
        return shell;
    }

    private static Shell silent(Path folder, Map<String, String> environment) {
        Console console = new Console(OutputStream.nullOutputStream(), OutputStream.nullOutputStream(), false, true);
        return new Shell(folder, environment, InputStream.nullInputStream(), console);
    }

    private static Map<String, String> ownHome(Path folder) {
        return Map.of("HOME", folder.resolveSibling("home").toString(), "PATH", "/usr/bin:/bin");
    }

    /** Serves the tour's project until its input ends, so that it cannot outlive the warm-up. */
    static final class Served {
        private Served() {}

        static void main(String[] arguments) throws IOException {
            Path folder = Path.of(arguments[0]);
            toured(folder);
            try (Server server = new Server(Options.whole(folder.resolveSibling("server"), ownHome(folder)), _ -> {})) {
                silent(folder, ownHome(folder)).run(List.of("migrate", "weir://" + server.address() + "/tour"));
                IO.readln("ready\n");
            }
        }
    }
}
