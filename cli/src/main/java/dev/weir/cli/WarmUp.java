package dev.weir.cli;

import dev.weir.cli.output.Console;
import dev.weir.objects.WeirException;
import dev.weir.server.Options;
import dev.weir.server.Server;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Goes through the common commands once, so that the launcher can list the classes that they load. */
public final class WarmUp {
    private static final List<String> BEYOND_THE_TOUR = List.of(
            "put weir.yaml --json",
            "status --json",
            "sync",
            "sync --json",
            "log --json",
            "ls -l",
            "show report.txt",
            "get report.txt@1 -o old.txt",
            "get --force report.txt",
            "put old.txt --as notes/old.txt --attr k=1",
            "run -i report.txt -o copy.txt -- cp report.txt copy.txt",
            "lineage copy.txt --json",
            "rm notes",
            "sensitivity",
            "cat nothing");

    private static final List<String> ON_A_SERVER = List.of(
            "status",
            "put weir.yaml --as notes/new.txt",
            "sync",
            "log",
            "show report.txt",
            "cat report.txt",
            "lineage report.txt");

    private WarmUp() {}

    /** Takes an empty folder to work in, in a folder that it may fill too. */
    public static void main(String[] arguments) throws IOException {
        Console silent = new Console(OutputStream.nullOutputStream(), OutputStream.nullOutputStream(), false, true);
        Path folder = Path.of(arguments[0]).toRealPath();
        Shell shell = new Shell(folder, System.getenv(), InputStream.nullInputStream(), silent).alone(folder);
        new Tour(shell).give();
        BEYOND_THE_TOUR.forEach(line -> shell.run(List.of(line.split(" ", -1))));
        Map<String, String> environment =
                Map.of("HOME", folder.resolveSibling("home").toString(), "PATH", "/usr/bin:/bin");
        try (Server server = new Server(Options.whole(folder.resolveSibling("server"), environment), _ -> {})) {
            Shell client = new Shell(folder, environment, InputStream.nullInputStream(), silent);
            client.run(List.of("migrate", "weir://" + server.address() + "/tour"));
            ON_A_SERVER.forEach(line -> client.run(List.of(line.split(" ", -1))));
        } catch (WeirException noNetwork) {
            // Commands on a server then only start more slowly.
        }
        Main.main(new String[] {"--version"});
    }
}
