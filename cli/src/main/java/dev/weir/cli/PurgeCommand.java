package dev.weir.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.cli.output.HealthView;
import dev.weir.client.Care;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import dev.weir.objects.care.Purge;
import dev.weir.reports.Fields;
import dev.weir.reports.Views;
import dev.weir.reports.Words;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

final class PurgeCommand extends Command {
    private final Supplier<String> reference = syntax.operand("NAME@N", "The version whose content must go.");
    private final BooleanSupplier log =
            syntax.flag("--log", "Erase the log of its run instead. For a step, that of its last failed run.");
    private final BooleanSupplier yes = syntax.flag("--yes", "Do not ask.");
    private final Supplier<String> message = message();
    private final BooleanSupplier json = json();

    PurgeCommand() {
        super(
                "weir purge patients.csv@3 -m 'Consent was withdrawn'",
                "weir purge fit.json@2 --log -m 'It printed a password'");
    }

    @Override
    int run(Session session) throws IOException {
        Name typed = session.naming().name(reference.get());
        Entry version = session.weir().latest().file(typed.toString());
        if (!log.getAsBoolean() && version.name().equals(typed)) {
            throw WeirException.invalid(
                    "say which version to erase, as in " + typed + "@1; `weir log " + typed + "` lists them");
        }
        if (message.get().isBlank()) {
            throw WeirException.invalid("a purge leaves a record; say why with -m");
        }
        Care care = session.weir().care();
        if (!yes.getAsBoolean()) {
            confirm(care.previewPurge(version, log.getAsBoolean()), version, session);
        }
        Purge purge = care.purge(version, log.getAsBoolean(), message.get(), session.progress());
        session.progress().close();
        if (json.getAsBoolean()) {
            session.console()
                    .json(new Fields()
                            .with("erased", purge.versions(), Views::named)
                            .with("built-on", purge.builtOn(), Views::named));
        } else {
            session.console().line("Erased " + describe(purge));
        }
        session.console()
                .notice("Backups, exports and files in project folders still have whatever was copied to them.");
        return Exit.DONE;
    }

    private String describe(Purge purge) {
        return (log.getAsBoolean() ? "the log of " : "the content of ") + HealthView.some(purge.versions()) + " ("
                + Words.size(purge.content().size()) + ")."
                + (purge.builtOn().isEmpty()
                        ? ""
                        : " What was built on it keeps its own content: " + HealthView.some(purge.builtOn()) + ".");
    }

    private void confirm(Purge purge, Entry version, Session session) throws IOException {
        session.console().notice("This erases, for good, " + describe(purge) + "\nType " + version + " to go on:");
        String answer = new BufferedReader(new InputStreamReader(session.shell().in(), UTF_8)).readLine();
        if (answer == null || !answer.strip().equals(version.toString())) {
            throw WeirException.conflict("nothing was erased. In a script, add --yes");
        }
    }
}
