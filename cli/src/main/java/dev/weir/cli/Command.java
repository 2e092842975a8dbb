package dev.weir.cli;

import dev.weir.objects.Limit;
import dev.weir.objects.propagation.Request;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/** One command. Its fields declare its syntax, and hold the arguments once a line has been parsed. */
abstract class Command {
    final Syntax syntax = new Syntax();
    final Supplier<Optional<String>> store = syntax.option(
            "--store",
            "STORE",
            "Use this store, or this project's. The default is WEIR_STORE, or else the project around here.");

    private final List<String> examples;

    Command(String... examples) {
        this.examples = List.of(examples);
    }

    /** Does the work, and gives the exit code. */
    abstract int run(Session session) throws IOException;

    BooleanSupplier json() {
        return syntax.flag("--json", "Print one JSON object.");
    }

    Supplier<Optional<String>> at() {
        return syntax.option("--at", "WHEN", "As of a commit number, a tag or a date.");
    }

    Supplier<String> message() {
        Supplier<Optional<String>> text = syntax.option("-m --message", "TEXT", "Say why, for the log.");
        return () -> {
            String message = text.get().orElse("");
            Limit.MESSAGE.require(message.length(), () -> "the message");
            return message;
        };
    }

    BooleanSupplier noWait() {
        return syntax.flag("--no-wait", "Leave the reruns to the server, to watch or to the next sync.");
    }

    /** Adds {@code -j}, and gives what applies it to a request. */
    UnaryOperator<Request> parallelism() {
        Supplier<Optional<Integer>> jobs =
                syntax.count("-j --jobs", 1, "Use at most N processors. The default is all of them.");
        return request -> jobs.get().map(request::inParallel).orElse(request);
    }

    final CommandLine parser(Verb verb) {
        syntax.flag("--debug", "Show a stack trace with an error.");
        syntax.spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
        syntax.spec.name("weir " + verb).interpolateVariables(false);
        syntax.spec
                .usageMessage()
                .description(verb.summary + ".")
                .abbreviateSynopsis(true)
                .width(100)
                .longOptionsMaxWidth(28)
                .sortOptions(false)
                .footerHeading("%nExamples:%n")
                .footer("  " + String.join("%n  ", examples));
        // A name may start with @, and must not be taken for a file of more arguments.
        return new CommandLine(syntax.spec).setExpandAtFiles(false);
    }
}
