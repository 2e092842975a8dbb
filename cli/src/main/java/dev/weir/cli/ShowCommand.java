package dev.weir.cli;

import dev.weir.cli.output.Outline;
import dev.weir.client.Revision;
import dev.weir.reports.Details;
import dev.weir.reports.Fields;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

final class ShowCommand extends Command {
    private final Supplier<String> reference = syntax.operand("NAME[@N]", "A file, a folder, a step or a workflow.");
    private final Supplier<Optional<String>> at = at();
    private final BooleanSupplier json = json();

    ShowCommand() {
        super("weir show fit.json@2", "weir show fit    # the step's command, code and environment");
    }

    @Override
    int run(Session session) {
        Revision.Resolved resolved = session.read(reference.get(), session.revision(at.get()));
        Details details = new Details(session.weir());
        Fields fields = resolved.isFolder()
                ? details.ofFolder(resolved)
                : details.of(resolved.entries().getFirst());
        if (json.getAsBoolean()) {
            session.console().json(fields);
        } else {
            Outline.print(fields, session.console());
        }
        return Exit.DONE;
    }
}
