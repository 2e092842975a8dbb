package dev.weir.cli;

import dev.weir.cli.output.Columns;
import dev.weir.cli.output.Tone;
import dev.weir.objects.Entry;
import dev.weir.objects.propagation.Reproduction;
import dev.weir.objects.propagation.Request;
import dev.weir.reports.Views;
import dev.weir.reports.Words;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

final class ReproduceCommand extends Command {
    private final Supplier<String> reference = syntax.operand("NAME[@N]", "A result.");
    private final Supplier<Optional<String>> at = at();
    private final UnaryOperator<Request> parallelism = parallelism();
    private final BooleanSupplier json = json();

    ReproduceCommand() {
        super("weir reproduce report.txt@1");
    }

    @Override
    int run(Session session) {
        Entry result = session.naming().find(reference.get(), session.revision(at.get())::file);
        Reproduction found = session.weir()
                .reproduce(result, parallelism.apply(Request.everything()).parallelism(), session.progress());
        session.progress().close();
        Optional<Reproduction.Step> first = found.firstToDiffer();
        if (json.getAsBoolean()) {
            session.console()
                    .json(Views.named(result)
                            .with("same", found.same())
                            .with(
                                    "first-to-differ",
                                    first.map(step -> Views.of(step.run().job()))
                                            .orElse(null))
                            .with(
                                    "steps",
                                    found.steps(),
                                    step -> Views.of(step.run().job())
                                            .with("outcome", Words.of(step.outcome()))
                                            .with("detail", step.detail())));
        } else {
            Columns table = new Columns();
            found.steps()
                    .forEach(step -> table.add(
                            step.outcome() == Reproduction.Outcome.SAME ? Tone.GOOD : Tone.BAD,
                            Words.of(step.outcome()),
                            step.run().job().toString(),
                            step.detail()));
            table.print(session.console());
            session.console()
                    .line(result
                            + (found.same() ? " came out the same, byte for byte." : " did not come out the same.")
                            + first.map(step -> " Step " + step.run().job()
                                            + (step.outcome() == Reproduction.Outcome.FAILED
                                                    ? " failed."
                                                    : " was the first to give other bytes."))
                                    .orElse(""));
        }
        return found.same() ? Exit.DONE : Exit.FAILED;
    }
}
