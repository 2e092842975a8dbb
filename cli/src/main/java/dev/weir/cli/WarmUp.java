package dev.weir.cli;

import dev.weir.cli.output.Console;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;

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

    private WarmUp() {}

    /** Takes an empty folder to work in. */
    public static void main(String[] arguments) throws IOException {
        Console silent = new Console(OutputStream.nullOutputStream(), OutputStream.nullOutputStream(), false, true);
        Path folder = Path.of(arguments[0]).toRealPath();
        Shell shell = new Shell(folder, System.getenv(), InputStream.nullInputStream(), silent).alone(folder);
        new Tour(shell).give();
        BEYOND_THE_TOUR.forEach(line -> shell.run(List.of(line.split(" ", -1))));
        Main.main(new String[] {"--version"});
    }
}
