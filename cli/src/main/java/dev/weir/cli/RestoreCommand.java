package dev.weir.cli;

import dev.weir.client.Archive;
import dev.weir.client.Replication;
import dev.weir.node.Backup;
import dev.weir.reports.Fields;
import dev.weir.reports.Words;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

final class RestoreCommand extends Command {
    private final Supplier<String> place =
            syntax.operand("BACKUP", "A folder or s3://BUCKET/PREFIX that `weir backup` has written.");
    private final BooleanSupplier json = json();

    RestoreCommand() {
        super("weir init co2 && cd co2 && weir restore /mnt/backup/co2 && weir sync");
    }

    @Override
    int run(Session session) {
        try (Backup backup =
                Backup.open(session.place(place.get()), session.shell().environment(), false)) {
            long copied = new Replication(backup, Archive.of(session.weir())).run(session.progress());
            session.progress().close();
            if (json.getAsBoolean()) {
                session.console().json(new Fields().with("commits", copied).with("commit", backup.position()));
            } else {
                session.console()
                        .line("Restored " + Words.count(copied, "commit") + ". `weir sync` writes the files here.");
            }
        }
        return Exit.DONE;
    }
}
