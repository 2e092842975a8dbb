package dev.weir.cli;

import dev.weir.folder.Outcome;
import dev.weir.folder.Watcher;
import dev.weir.objects.propagation.Request;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

final class WatchCommand extends Command {
    private static final int DEFAULT_SETTLE_MILLIS = 1000;

    private final Supplier<Optional<Integer>> settle = syntax.count(
            "--settle",
            10,
            "A file counts as written after N milliseconds without a change. The default is " + DEFAULT_SETTLE_MILLIS
                    + ".");
    private final UnaryOperator<Request> parallelism = parallelism();
    private final BooleanSupplier json = syntax.flag("--json", "Print one JSON object, on one line, for each sync.");

    WatchCommand() {
        super("weir watch", "weir watch --settle 30000    # an instrument that pauses while it writes");
    }

    @Override
    int run(Session session) {
        Duration rest = Duration.ofMillis(settle.get().orElse(DEFAULT_SETTLE_MILLIS));
        Watcher watcher = session.requireFolder().watcher(parallelism.apply(Request.everything()), rest);
        session.console().notice("Watching " + session.requireFolder().root() + ". Ctrl-C stops.");
        try {
            watcher.watch(session.progress(), new Announcer(session));
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
        return Exit.DONE;
    }

    /** Each sync reports the failures and conflicts that still stand, and they are worth saying once. */
    private final class Announcer implements Watcher.Listener {
        private final Session session;
        private Object standing = List.of();

        Announcer(Session session) {
            this.session = session;
        }

        @Override
        public void synced(Outcome outcome) {
            if (isNew(outcome.troubles()) || outcome.changedSomething()) {
                session.report(outcome, json.getAsBoolean());
                session.console().flush();
            }
            session.progress().close();
        }

        @Override
        public void refused(RuntimeException problem) {
            session.progress().close();
            if (isNew(Failures.describe(problem))) {
                session.console().error(Failures.describe(problem));
            }
        }

        private boolean isNew(Object troubles) {
            boolean isNew = !troubles.equals(standing);
            standing = troubles;
            return isNew;
        }
    }
}
