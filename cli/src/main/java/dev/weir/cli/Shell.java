package dev.weir.cli;

import dev.weir.cli.output.Columns;
import dev.weir.cli.output.Console;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;

/** Runs command lines from one directory, with one environment and one set of streams. */
public record Shell(Path directory, Map<String, String> environment, InputStream in, Console console) {
    /** Runs one command line, reports any failure, and gives the exit code. */
    public int run(List<String> arguments) {
        try {
            int code = dispatch(arguments);
            console.flush();
            return code;
        } catch (CommandLine.ParameterException e) {
            console.error(e.getMessage() + "; `" + e.getCommandLine().getCommandName() + " --help` shows the usage");
            return Exit.USAGE;
        } catch (RuntimeException | OutOfMemoryError e) {
            return Failures.report(e, console, arguments.contains("--debug"));
        }
    }

    private int dispatch(List<String> line) {
        List<String> arguments = new ArrayList<>(line);
        int at = 0;
        while (at < arguments.size() && arguments.get(at).startsWith("-")) {
            at += arguments.get(at).equals("--store") ? 2 : 1;
        }
        if (at >= arguments.size()) {
            return withoutCommand(arguments);
        }
        String name = arguments.remove(at);
        if (name.equals("help")) {
            arguments.add("--help");
            return dispatch(arguments);
        }
        Command command = Verb.named(name).command();
        CommandLine parser = command.parser(Verb.named(name));
        if (parser.parseArgs(arguments.toArray(new String[0])).isUsageHelpRequested()) {
            console.text(parser.getUsageMessage(CommandLine.Help.Ansi.OFF));
            return Exit.DONE;
        }
        try (Session session = new Session(this, command.store.get())) {
            return command.run(session);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private int withoutCommand(List<String> options) {
        if (options.contains("--version")) {
            console.line("weir " + Shell.class.getPackage().getImplementationVersion());
            return Exit.DONE;
        }
        console.line("Weir keeps every version of your data, and reruns what depends on a change.");
        console.line("\nUsage: weir COMMAND [--store STORE] [ARGUMENT...]\n");
        Columns commands = new Columns();
        for (Verb verb : Verb.values()) {
            commands.add("  " + verb, verb.summary);
        }
        commands.print(console);
        console.line("\n`weir COMMAND --help` shows a command's options, with an example. New here? Try `weir demo`.");
        return options.contains("--help") || options.contains("-h") ? Exit.DONE : Exit.USAGE;
    }

    /** A shell in another directory that ignores {@code WEIR_STORE}, so that it cannot reach a user's own store. */
    Shell alone(Path other) {
        Map<String, String> variables = new HashMap<>(environment);
        variables.remove("WEIR_STORE");
        return new Shell(other, variables, in, console);
    }
}
