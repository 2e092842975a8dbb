package dev.weir.cli;

import dev.weir.cli.output.Columns;
import dev.weir.cli.output.Console;
import dev.weir.cli.output.DiffView;
import dev.weir.cli.output.Tone;
import dev.weir.client.Revision;
import dev.weir.objects.propagation.Request;
import dev.weir.reports.Words;
import dev.weir.reports.rows.Consequences;
import dev.weir.reports.rows.RowLineage;
import dev.weir.reports.rows.WhatIf;
import dev.weir.rows.RowSelector;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import picocli.CommandLine.Model.OptionSpec;

final class WhatIfCommand extends Command {
    private static final int LINES = 50;

    private final Supplier<List<String>> results =
            syntax.operands("RESULT", 0, "Outputs or steps. The default is all that the changes reach.");
    private final Supplier<List<List<String>>> cells = tuples(
            "--set", "TABLE ROW COLUMN=VALUE", "Set a cell. ROW is COLUMN=VALUE, or several with commas between them.");
    private final Supplier<List<List<String>>> without =
            tuples("--without", "TABLE ROW", "Leave out the rows that match.");
    private final Supplier<List<List<String>>> only =
            tuples("--only", "TABLE ROW", "Keep only the rows that match this or another --only.");
    private final Supplier<List<String>> parameters = syntax.options("--param", "NAME=VALUE", "1", "Set a parameter.");
    private final Supplier<List<String>> versions =
            syntax.options("--use", "NAME@N", "1", "Use another version of a source, a script or a workflow.");
    private final Supplier<List<List<String>>> files =
            tuples("--file", "NAME PATH", "Use a file that is not stored in the place of NAME.");
    private final Supplier<Optional<Integer>> limit = syntax.count(
            "-n --limit", 1, "List at most N changes of each result. Without --json, the default is " + LINES + ".");
    private final Supplier<Optional<String>> at = at();
    private final UnaryOperator<Request> parallelism = parallelism();
    private final BooleanSupplier json = json();

    WhatIfCommand() {
        super(
                "weir whatif --set co2.csv Year=2023 Mean=419.55",
                "weir whatif fit.json --without co2.csv Year=1998 --param horizon=2100",
                "weir whatif --use fit.py@2");
    }

    /** An option that may be repeated, and that takes one word for each word of its label. */
    private Supplier<List<List<String>>> tuples(String name, String label, String description) {
        int width = label.split(" ", -1).length;
        OptionSpec option = OptionSpec.builder(name)
                .paramLabel(label)
                .hideParamSyntax(true)
                .description(description)
                .arity(Integer.toString(width))
                .type(List.class)
                .auxiliaryTypes(String.class)
                .build();
        syntax.spec.addOption(option);
        return () -> {
            List<String> words = Objects.requireNonNullElse(option.<List<String>>getValue(), List.of());
            return IntStream.range(0, words.size() / width)
                    .mapToObj(i -> words.subList(i * width, (i + 1) * width))
                    .toList();
        };
    }

    @Override
    int run(Session session) throws IOException {
        Consequences found = suppose(session).run(session.progress());
        session.progress().close();
        if (json.getAsBoolean()) {
            session.console().json(found.fields(limit.get().orElse(Integer.MAX_VALUE)));
        } else {
            print(found, session.console());
        }
        return found.succeeded() ? Exit.DONE : Exit.FAILED;
    }

    private WhatIf suppose(Session session) throws IOException {
        Revision revision = session.revision(at.get());
        UnaryOperator<String> stored =
                typed -> session.naming().find(typed, revision::file).toString();
        WhatIf whatIf = RowLineage.of(session.weir(), revision)
                .whatIf()
                .inParallel(parallelism.apply(Request.everything()).parallelism());
        versions.get()
                .forEach(typed -> whatIf.use(session.naming()
                        .find(typed, session.weir().latest()::file)
                        .toString()));
        for (List<String> file : files.get()) {
            whatIf.replace(stored.apply(file.get(0)), Files.readAllBytes(session.path(file.get(1))));
        }
        for (List<String> cell : cells.get()) {
            Words.pairs(List.of(cell.get(2)))
                    .forEach((column, value) ->
                            whatIf.set(stored.apply(cell.get(0)), selector(cell.get(1)), column, value));
        }
        byTable(only.get(), stored).forEach(whatIf::only);
        byTable(without.get(), stored).forEach(whatIf::without);
        Words.pairs(parameters.get()).forEach(whatIf::param);
        session.naming().names(results.get()).forEach(whatIf::about);
        return whatIf;
    }

    private static Map<String, List<RowSelector>> byTable(List<List<String>> pairs, UnaryOperator<String> stored) {
        Map<String, List<RowSelector>> selectors = new LinkedHashMap<>();
        pairs.forEach(pair -> selectors
                .computeIfAbsent(stored.apply(pair.get(0)), _ -> new ArrayList<>())
                .add(selector(pair.get(1))));
        return selectors;
    }

    /** A comma is part of a value unless another condition follows it. */
    private static RowSelector selector(String typed) {
        return RowLineage.where(typed.split(",(?=[^,=]+=)", -1));
    }

    private void print(Consequences found, Console console) {
        found.notices().forEach(notice -> console.notice(Words.inert(notice)));
        Columns jobs = new Columns();
        found.jobs()
                .forEach(job -> jobs.add(
                        job.action().isProblem() ? Tone.BAD : Tone.GOOD,
                        Words.of(job.action()),
                        job.job().toString(),
                        job.reason()));
        jobs.print(console);
        List<Consequences.Effect> effects = found.effects(limit.get().orElse(LINES));
        effects.forEach(effect -> new DiffView(console).print(effect.name() + ": ", effect.diff(), List.of()));
        console.line(Words.count(effects.size(), "result") + " would differ, and "
                + found.unchanged().size() + " would not"
                + (found.succeeded() ? "" : "; those behind a failed step are not known") + ". Nothing was stored.");
    }
}
