package dev.weir.cli;

import dev.weir.cli.output.Console;
import dev.weir.client.ProjectLayout;
import dev.weir.folder.ProjectFolder;
import dev.weir.reports.Fields;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

final class InitCommand extends Command {
    private final Supplier<Optional<String>> folder =
            syntax.optionalOperand("FOLDER", "The project folder. The default is this one.");
    private final Supplier<Optional<String>> blobs =
            syntax.option("--blobs", "PLACE", "Keep a new store's content at s3://BUCKET/PREFIX.");
    private final BooleanSupplier json = json();

    InitCommand() {
        super(
                "weir init",
                "weir init --store /data/stores/co2    # keep the history elsewhere, or join a project",
                "weir init --store weir://lab:7420/co2");
    }

    @Override
    int run(Session session) {
        Path place = session.path(folder.get().orElse("."));
        boolean existed = new ProjectLayout(place).exists() && !new ProjectLayout(place).hasLostItsStore();
        try (ProjectFolder project = ProjectFolder.init(
                place,
                session.chosenStore().orElse(null),
                session.settings().withBlobs(blobs.get().orElse("")))) {
            Console console = session.console();
            if (json.getAsBoolean()) {
                console.json(new Fields()
                        .with("project", project.root())
                        .with("store", new ProjectLayout(project.root()).store()));
            } else if (existed) {
                console.line(project.root() + " is a project already.");
            } else {
                console.line("Made a project in " + project.root() + ".");
                console.line(
                        project.weir().latest().commit() > 0
                                ? "Next: `weir sync` writes the store's files here."
                                : (ProjectLayout.isAddress(new ProjectLayout(project.root()).store())
                                                ? "The server's project of that name is new, or empty. "
                                                : "")
                                        + "Next: `weir put FILE` stores data, and `weir run` or weir.yaml adds steps.");
            }
        }
        return Exit.DONE;
    }
}
