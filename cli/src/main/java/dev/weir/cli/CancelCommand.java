package dev.weir.cli;

import dev.weir.objects.JobId;
import dev.weir.objects.WeirException;
import dev.weir.reports.Fields;
import dev.weir.reports.Views;
import dev.weir.reports.Words;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

final class CancelCommand extends Command {
    private final Supplier<String> step = syntax.operand("STEP", "A step, or one of its jobs, as in 'count[s17]'.");
    private final BooleanSupplier json = json();

    CancelCommand() {
        super("weir cancel fit");
    }

    @Override
    int run(Session session) {
        List<JobId> cancelled = session.weir().cancel(step.get());
        if (cancelled.isEmpty()) {
            throw WeirException.notFound("no server is running step " + step.get()
                    + ". Ctrl-C stops a step that a command of your own runs");
        }
        if (json.getAsBoolean()) {
            session.console().json(new Fields().with("cancelled", cancelled, Views::of));
        } else {
            cancelled.forEach(job -> session.console().line("cancelled " + Words.inert(job.toString())));
        }
        return Exit.DONE;
    }
}
