package dev.weir.cli;

import dev.weir.folder.Outcome;
import dev.weir.folder.ProjectFolder;
import dev.weir.folder.StepRequest;
import dev.weir.objects.ShellWords;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.JobReport;
import dev.weir.objects.propagation.NamePattern;
import dev.weir.reports.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

final class RunCommand extends Command {
    private final Supplier<List<String>> words = syntax.operands(
            "COMMAND",
            0,
            "After --. Several words are passed as they are; a single word is a line for sh, with pipes and redirection.");
    private final Supplier<List<String>> inputs =
            syntax.options("-i --input", "IN", "1..*", "The files and folders that it reads.");
    private final Supplier<List<String>> outputs =
            syntax.options("-o --output", "OUT", "1..*", "The files that it makes, and folders, with a final /.");
    private final Supplier<List<String>> code = syntax.options("--code", "FILE", "1..*", "Its scripts.");
    private final Supplier<List<String>> parameters =
            syntax.options("--param", "K=V", "1", "A parameter, which it sees as $K.");
    private final Supplier<Optional<String>> name =
            syntax.option("--name", "NAME", "The step's name. The default is its first output.");
    private final Supplier<String> message = message();
    private final BooleanSupplier json = json();

    RunCommand() {
        super(
                "weir run -i co2.csv -o fit.json --code fit.py -- python3 fit.py co2.csv fit.json",
                "weir run -i co2.csv -o rows.txt -- 'wc -l < co2.csv > rows.txt'");
    }

    @Override
    int run(Session session) throws IOException {
        if (words.get().isEmpty()) {
            throw WeirException.invalid("a step needs a command; put -- between the options and the command");
        }
        if (outputs.get().isEmpty()) {
            throw WeirException.invalid("a step needs an output; name what the command makes with -o");
        }
        ProjectFolder folder = session.requireFolder();
        StepRequest step = new StepRequest(
                name.get().orElse(null),
                line(words.get()),
                session.naming().name("."),
                patterns(session, inputs.get()),
                patterns(session, outputs.get()),
                patterns(session, code.get()),
                Words.pairs(parameters.get()));
        Outcome outcome = folder.run(step, message.get(), session.progress());
        session.progress().close();
        for (JobReport job : outcome.report().jobs()) {
            if (job.action() == JobReport.Action.RAN && job.execution() != null) {
                session.console().notice(folder.weir().log(job.execution()).stripTrailing());
            }
        }
        int exit = session.report(outcome, json.getAsBoolean());
        if (!outcome.report().succeeded() && exit != Exit.HELD) {
            session.console()
                    .notice(
                            "The step was not kept. It sees only the files named by -i and --code, and must write those named by -o.");
        }
        return exit;
    }

    private static List<NamePattern> patterns(Session session, List<String> paths) {
        return paths.stream()
                .map(path -> NamePattern.literal(
                        session.naming().name(path).requireData(),
                        path.endsWith("/") || Files.isDirectory(session.path(path))))
                .toList();
    }

    /** The user's shell has had its turn at these words, so the step's shell must not have another. */
    private static String line(List<String> words) {
        return words.size() == 1 ? words.getFirst() : ShellWords.line(words);
    }
}
