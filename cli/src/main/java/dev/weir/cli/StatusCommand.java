package dev.weir.cli;

import dev.weir.cli.output.Columns;
import dev.weir.cli.output.Console;
import dev.weir.cli.output.Tone;
import dev.weir.client.State;
import dev.weir.client.Status;
import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.Request;
import dev.weir.reports.Fields;
import dev.weir.reports.Views;
import dev.weir.reports.Words;
import java.nio.file.Files;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

final class StatusCommand extends Command {
    /** In a larger project, the objects that need attention would be lost among the others. */
    private static final int MOST_TO_LIST = 20;

    private final Supplier<List<String>> names = syntax.operands("NAME", 0, "Only these files and folders.");
    private final BooleanSupplier all = syntax.flag("-a --all", "List every object, also in a large project.");
    private final BooleanSupplier json = json();

    StatusCommand() {
        super("weir status", "weir status results/ --json");
    }

    @Override
    int run(Session session) {
        List<Name> scopes = session.naming().names(names.get());
        List<Status> objects = session.status(scopes.isEmpty() ? Request.everything() : Request.neededFor(scopes));
        for (Name scope : scopes) {
            if (!scope.isRoot()
                    && objects.stream().noneMatch(object -> object.name().isWithin(scope))) {
                throw stateless(scope, session);
            }
        }

        if (json.getAsBoolean()) {
            session.console()
                    .json(new Fields()
                            .with("objects", objects, Views::of)
                            .with("saved", Views.of(session.weir().savings())));
        } else {
            print(objects, session.console());
            Words.savings(session.weir().savings()).ifPresent(session.console()::line);
        }
        return Exit.DONE;
    }

    private static WeirException stateless(Name name, Session session) {
        if (Files.exists(name.in(session.naming().root()))) {
            return WeirException.notFound(name + " is not tracked; `weir put " + name.asArgument() + "` stores it");
        }
        // For a name that is not stored, this says what became of it.
        Name found = session.weir().latest().resolve(name.toString()).name();
        return WeirException.notFound("only files and folders have a state; try `weir why " + found.asArgument() + "`");
    }

    private void print(List<Status> objects, Console console) {
        Map<State, Integer> counts = new EnumMap<>(State.class);
        Columns table = new Columns();
        for (Status object : objects) {
            int nth = counts.merge(object.state(), 1, Integer::sum);
            if (all.getAsBoolean() || (object.state() == State.CURRENT ? objects.size() : nth) <= MOST_TO_LIST) {
                table.add(Tone.of(object.state()), Words.of(object.state()), object.reference(), object.reason());
            }
        }
        table.print(console);
        StringJoiner summary = new StringJoiner(", ", Words.count(objects.size(), "object") + ": ", ".")
                .setEmptyValue("Nothing is stored yet; `weir put FILE` stores data.");
        counts.forEach((state, count) -> summary.add(count + " " + Words.of(state)));
        console.line(summary
                + (counts.containsKey(State.MODIFIED) ? " `weir sync` stores the changes." : "")
                + (table.size() < objects.size() ? " --all lists each." : ""));
    }
}
