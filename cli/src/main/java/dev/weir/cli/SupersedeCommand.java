package dev.weir.cli;

import dev.weir.client.Edit;
import dev.weir.client.Receipt;
import dev.weir.client.Revision;
import dev.weir.folder.FolderChanges;
import dev.weir.folder.Outcome;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.Report;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

final class SupersedeCommand extends Command {
    private final Supplier<String> old = syntax.operand("OLD", "A step or a workflow that has run.");
    private final Supplier<String> successor = syntax.operand(
            "NEW", "Its successor, which has run too. A workflow's must have the same inputs and outputs.");
    private final Supplier<String> message = message();
    private final BooleanSupplier json = json();

    SupersedeCommand() {
        super("weir supersede fit robust-fit -m 'Outliers no longer pull the slope'");
    }

    @Override
    int run(Session session) {
        Revision latest = session.weir().latest();
        Receipt receipt = session.weir()
                .begin()
                .add(new Edit.Supersede(definition(latest, old.get()), definition(latest, successor.get())))
                .commit(message.get());
        return session.report(Outcome.of(receipt, Report.NOTHING, FolderChanges.NONE), json.getAsBoolean());
    }

    /** A step often shares its name with the folder that it fills, and here the step is meant. */
    private static Entry definition(Revision latest, String name) {
        Name step = Name.ofProcess(name);
        return latest.within(step).stream()
                .filter(entry -> entry.name().equals(step))
                .findFirst()
                .orElseGet(() -> latest.file(name));
    }
}
