package dev.weir.cli;

import dev.weir.cli.output.Console;
import dev.weir.objects.care.Cleaning;
import dev.weir.objects.care.Collected;
import dev.weir.reports.Fields;
import dev.weir.reports.Views;
import dev.weir.reports.Words;
import java.time.Duration;
import java.util.function.BooleanSupplier;

final class GcCommand extends Command {
    private final BooleanSupplier dryRun = syntax.flag("-n --dry-run", "Say how much would go, and change nothing.");
    private final BooleanSupplier results = syntax.flag(
            "--old-results",
            "Also free the content of old derived versions, each once a rerun has given the same bytes.");
    private final BooleanSupplier now =
            syntax.flag("--now", "Take unfinished uploads of any age. One that is still under way is then refused.");
    private final BooleanSupplier json = json();

    GcCommand() {
        super("weir gc --dry-run", "weir gc --old-results");
    }

    @Override
    int run(Session session) {
        boolean dry = dryRun.getAsBoolean();
        Collected collected = session.weir()
                .care()
                .collect(
                        new Cleaning(
                                dry,
                                results.getAsBoolean(),
                                now.getAsBoolean() ? Duration.ZERO : Cleaning.USUAL.grace()),
                        session.progress());
        session.progress().close();
        Console console = session.console();
        if (json.getAsBoolean()) {
            console.json(new Fields()
                    .with("dry-run", dry)
                    .with("packs", collected.packs())
                    .with("bytes", collected.bytes())
                    .with("freed", collected.freed(), Views::named));
        } else if (collected.packs() == 0) {
            console.line("There is nothing to collect.");
        } else {
            console.line((dry ? "Would remove or join " : "Removed or joined ") + Words.count(collected.packs(), "pack")
                    + ", for " + Words.size(collected.bytes()) + " of room.");
            if (results.getAsBoolean()) {
                console.line((dry ? "That is with the content of up to " : "That is with the content of ")
                        + Words.count(collected.freed().size(), "old result")
                        + ", which `weir reproduce` brings back.");
            }
        }
        return Exit.DONE;
    }
}
