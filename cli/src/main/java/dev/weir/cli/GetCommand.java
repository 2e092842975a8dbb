package dev.weir.cli;

import dev.weir.client.Download;
import dev.weir.client.Receipt;
import dev.weir.client.Revision;
import dev.weir.folder.FolderChanges;
import dev.weir.folder.Outcome;
import dev.weir.folder.ProjectFolder;
import dev.weir.objects.propagation.Report;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

final class GetCommand extends Command {
    private final Supplier<String> reference = syntax.operand("NAME[@N]", "A file, version N of it, or a folder.");
    private final Supplier<Optional<String>> output =
            syntax.option("-o --output", "PATH", "Where to write it. The default is its own place in the project.");
    private final Supplier<Optional<String>> at = at();
    private final BooleanSupplier force = syntax.flag("-f --force", "Overwrite bytes that are not stored.");
    private final BooleanSupplier json = json();

    GetCommand() {
        super(
                "weir get co2.csv@1 -o old.csv",
                "weir get results --at submitted -o /tmp/results",
                "weir get --force fit.json    # drop a hand edit");
    }

    @Override
    int run(Session session) {
        Optional<ProjectFolder> folder = output.get().isPresent() ? Optional.empty() : session.folder();
        Revision.Resolved resolved = session.read(reference.get(), session.revision(at.get()));
        FolderChanges changes;
        if (folder.isPresent()) {
            changes = folder.get().get(resolved, force.getAsBoolean(), session.progress());
        } else {
            String place = output.get().orElse(resolved.name().fileName());
            Download download = new Download(
                    session.weir(),
                    resolved,
                    session.path(
                            place.endsWith("/") && !resolved.isFolder()
                                    ? place + resolved.name().fileName()
                                    : place));
            changes = new FolderChanges(download.write(force.getAsBoolean(), session.progress()), List.of(), List.of());
        }
        return session.report(Outcome.of(Receipt.NOTHING, Report.NOTHING, changes), json.getAsBoolean());
    }
}
