package dev.weir.cli;

import dev.weir.client.Edit;
import dev.weir.folder.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** {@code approve} and {@code reject}. */
final class SettleCommand extends Command {
    private final boolean approves;
    private final Supplier<List<String>> paths =
            syntax.operands("NAME", 1, "A file whose update is held, or a folder of them.");
    private final Supplier<String> message = message();
    private final BooleanSupplier noWait = noWait();
    private final BooleanSupplier json = json();

    SettleCommand(boolean approves) {
        super(
                "weir why co2.csv",
                approves
                        ? "weir approve co2.csv -m 'The new column is meant'"
                        : "weir reject co2.csv -m 'A unit slip'");
        this.approves = approves;
    }

    @Override
    int run(Session session) {
        List<Edit> edits = new ArrayList<>();
        paths.get()
                .forEach(path ->
                        edits.add(new Edit.Settle(session.naming().name(path).toString(), approves)));
        Outcome outcome =
                session.change(Set.of(), change -> edits.forEach(change::add), message.get(), !noWait.getAsBoolean());
        return session.report(outcome, json.getAsBoolean());
    }
}
