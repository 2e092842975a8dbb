package dev.weir.cli;

import dev.weir.client.Archive;
import dev.weir.client.Replication;
import dev.weir.node.Backup;
import dev.weir.reports.Fields;
import dev.weir.reports.Words;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

final class BackupCommand extends Command {
    private final Supplier<String> place =
            syntax.operand("PLACE", "A folder or s3://BUCKET/PREFIX: empty, or this project's earlier backup.");
    private final BooleanSupplier json = json();

    BackupCommand() {
        super("weir backup /mnt/backup/co2", "weir backup s3://vault/co2");
    }

    @Override
    int run(Session session) {
        Archive store = Archive.of(session.weir());
        session.folder().ifPresent(here -> here.requireOutside(session.place(place.get())));
        try (Backup backup =
                Backup.open(session.place(place.get()), session.shell().environment(), true)) {
            long copied = new Replication(store, backup).run(session.progress());
            session.progress().close();
            if (json.getAsBoolean()) {
                session.console().json(new Fields().with("commits", copied).with("commit", backup.position()));
            } else {
                session.console()
                        .line("Copied " + Words.count(copied, "commit") + ". The backup has everything up to commit "
                                + backup.position() + ".");
            }
        }
        return Exit.DONE;
    }
}
