package dev.weir.cli;

import dev.weir.cli.output.Columns;
import dev.weir.cli.output.Tone;
import dev.weir.client.Event;
import dev.weir.client.Revision;
import dev.weir.objects.Commit;
import dev.weir.reports.Caveats;
import dev.weir.reports.Views;
import dev.weir.reports.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

final class LogCommand extends Command {
    private static final int LINES_FOR_A_PROJECT = 50;

    private final Supplier<Optional<String>> name =
            syntax.optionalOperand("NAME", "A file, a folder, a step or a workflow.");
    private final Supplier<Optional<Integer>> limit = syntax.count(
            "-n --limit", 1, "Show the newest N. Without NAME or --json, the default is " + LINES_FOR_A_PROJECT + ".");
    private final Supplier<Optional<String>> at = at();
    private final BooleanSupplier json = json();

    LogCommand() {
        super("weir log fit.json", "weir log -n 10");
    }

    @Override
    int run(Session session) {
        int most = limit.get()
                .orElse(name.get().isPresent() || json.getAsBoolean() ? Integer.MAX_VALUE : LINES_FOR_A_PROJECT);
        Revision revision = session.revision(at.get());
        List<Event> events = name.get().isPresent()
                ? session.naming().find(name.get().get(), text -> revision.log(text, most))
                : revision.log(".", most);
        Caveats caveats = new Caveats(revision);
        if (json.getAsBoolean()) {
            session.console().json(Views.ofLog(events, caveats));
            return Exit.DONE;
        }
        Columns table = new Columns();
        for (Event event : events) {
            Commit.Header commit = event.commit();
            table.add(
                    event.type() == Event.Type.FAILED ? Tone.BAD : Tone.PLAIN,
                    Words.join(" ", event.entry().toString(), caveats.mark(event.entry())),
                    "#" + commit.number(),
                    Words.time(commit.time()),
                    commit.author(),
                    event.type() == Event.Type.ADDED
                            ? Words.size(event.entry().content().size())
                            : "",
                    event.description());
        }
        table.print(session.console());
        if (events.size() == most && limit.get().isEmpty()) {
            session.console().notice("These are the newest " + most + "; -n shows more.");
        }
        return Exit.DONE;
    }
}
