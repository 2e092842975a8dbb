package dev.weir.cli;

import dev.weir.client.Replication;
import dev.weir.client.Weir;
import dev.weir.folder.ProjectFolder;
import dev.weir.reports.Fields;
import dev.weir.reports.Words;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

final class MigrateCommand extends Command {
    private final Supplier<String> destination =
            syntax.operand("STORE", "A new project on a server, or a new store's folder.");
    private final BooleanSupplier json = json();

    MigrateCommand() {
        super("weir migrate weir://lab:7420/co2");
    }

    @Override
    int run(Session session) {
        String place = session.place(destination.get());
        Optional<ProjectFolder> folder = session.folder();
        folder.ifPresent(here -> here.requireOutside(place));
        long copied;
        try (Weir other = Weir.create(place, session.settings())) {
            Replication replication = new Replication(session.weir(), other);
            copied = folder.isPresent()
                    ? folder.get().retie(place, () -> replication.run(session.progress()))
                    : replication.run(session.progress());
        }
        session.progress().close();
        if (json.getAsBoolean()) {
            session.console().json(new Fields().with("commits", copied).with("store", place));
        } else {
            session.console()
                    .line("Copied " + Words.count(copied, "commit") + " to " + place + "."
                            + (folder.isPresent()
                                    ? " This folder now uses that store; the old one is left as it was."
                                    : ""));
        }
        return Exit.DONE;
    }
}
