package dev.weir.cli;

import dev.weir.cli.output.OutcomeReport;
import dev.weir.folder.Outcome;
import dev.weir.folder.ProjectFolder;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.Declarations;
import dev.weir.objects.propagation.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

final class SyncCommand extends Command {
    private final Supplier<List<String>> names =
            syntax.operands("NAME", 0, "Run only what these outputs or steps need.");
    private final BooleanSupplier dryRun = syntax.flag("-n --dry-run", "Say what would happen, and change nothing.");
    private final BooleanSupplier exact = syntax.flag("--exact", "Defer nothing, and rerun what was deferred.");
    private final Supplier<List<String>> forced =
            syntax.options("--force", "STEP", "1", "Run a step though it is up to date.");
    private final UnaryOperator<Request> parallelism = parallelism();
    private final Supplier<String> message = message();
    private final BooleanSupplier json = json();

    SyncCommand() {
        super("weir sync -m 'Recalibrated the sensor'", "weir sync --dry-run", "weir sync fit.json --force fit");
    }

    @Override
    int run(Session session) {
        Request scope = scope(session).forcing(Set.copyOf(forced.get()));
        Request request = parallelism.apply(exact.getAsBoolean() ? scope.exactly() : scope);
        ProjectFolder folder = session.requireFolder();
        if (dryRun.getAsBoolean()) {
            new OutcomeReport(session.console(), folder.weir()).print(folder.preview(request), json.getAsBoolean());
            return Exit.DONE;
        }
        Outcome outcome = folder.sync(request, message.get(), session.progress());
        return session.report(outcome, json.getAsBoolean());
    }

    private Request scope(Session session) {
        if (names.get().isEmpty()) {
            return Request.everything();
        }
        Declarations declared = session.requireFolder().declarations(Set.of(Name.ROOT));
        List<Name> wanted = new ArrayList<>();
        for (String name : names.get()) {
            wanted.add(
                    declared.step(name).isPresent()
                            ? Name.of(name)
                            : session.naming().name(name));
        }
        return Request.neededFor(wanted);
    }
}
