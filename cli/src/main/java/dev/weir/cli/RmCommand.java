package dev.weir.cli;

import dev.weir.client.Edit;
import dev.weir.folder.Outcome;
import dev.weir.objects.Name;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

final class RmCommand extends Command {
    private final Supplier<List<String>> paths =
            syntax.operands("NAME", 1, "A stored file or folder. Its files here are deleted.");
    private final Supplier<String> message = message();
    private final BooleanSupplier noWait = noWait();
    private final BooleanSupplier json = json();

    RmCommand() {
        super("weir rm samples/s17.txt -m Contaminated", "weir revert samples/s17.txt@1    # bring it back");
    }

    @Override
    int run(Session session) {
        Set<Name> names = new LinkedHashSet<>(session.naming().names(paths.get()));
        Outcome outcome = session.change(
                names,
                change -> names.forEach(name -> change.add(new Edit.Remove(name))),
                message.get(),
                !noWait.getAsBoolean());
        return session.report(outcome, json.getAsBoolean());
    }
}
