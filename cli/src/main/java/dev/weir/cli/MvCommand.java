package dev.weir.cli;

import dev.weir.client.Edit;
import dev.weir.folder.Outcome;
import dev.weir.objects.Name;
import java.util.HashSet;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

final class MvCommand extends Command {
    private final Supplier<String> from = syntax.operand("OLD", "A stored file or folder.");
    private final Supplier<String> to =
            syntax.operand("NEW", "Its new name. With a final /, the folder to move it into.");
    private final Supplier<String> message = message();
    private final BooleanSupplier json = json();

    MvCommand() {
        super("weir mv co2.csv raw/co2.csv");
    }

    @Override
    int run(Session session) {
        Name old = session.naming().name(from.get());
        Name given = session.naming().name(to.get());
        Name renamed = to.get().endsWith("/") ? given.child(old.requireData().fileName()) : given;
        renamed.requireStorable();
        session.folder().ifPresent(here -> here.requireMovable(old, renamed));
        // Steps still name the old place until the user has edited them, so running them now could only fail.
        Outcome outcome = session.change(
                new HashSet<>(List.of(old, renamed)),
                change -> change.add(new Edit.Move(old, renamed)),
                message.get(),
                false);
        return session.report(outcome, json.getAsBoolean());
    }
}
