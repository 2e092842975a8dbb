package dev.weir.cli;

import dev.weir.cli.output.HealthView;
import dev.weir.client.Care;
import dev.weir.client.Mender;
import dev.weir.node.Backup;
import dev.weir.objects.WeirException;
import dev.weir.objects.care.Health;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

final class VerifyCommand extends Command {
    private final BooleanSupplier repair = syntax.flag(
            "--repair", "Rebuild indexes, and restore content from this folder, from a backup or by rerunning steps.");
    private final Supplier<Optional<String>> backup =
            syntax.option("--from", "BACKUP", "With --repair, a backup to take content from.");
    private final BooleanSupplier json = json();

    VerifyCommand() {
        super("weir verify", "weir verify --repair --from /mnt/backup/co2");
    }

    @Override
    int run(Session session) {
        if (backup.get().isPresent() && !repair.getAsBoolean()) {
            throw WeirException.invalid("--from goes with --repair");
        }
        Care care = session.weir().care();
        Health health = care.verify(session.progress());
        List<String> notes = new ArrayList<>();
        if (repair.getAsBoolean() && !health.isSound()) {
            Mender mender = new Mender(care, health);
            session.projectRoot().ifPresent(root -> mender.fromFolder(root, notes::add));
            backup.get().ifPresent(place -> {
                try (Backup copy =
                        Backup.open(session.place(place), session.shell().environment(), false)) {
                    mender.from(copy.pieces(), "the backup", notes::add);
                }
            });
            health = care.repair(session.progress());
        }
        notes.addAll(health.notes());
        session.progress().close();
        new HealthView(session.console()).print(health, notes, repair.getAsBoolean(), json.getAsBoolean());
        return health.isSound() ? Exit.DONE : Exit.FAILED;
    }
}
