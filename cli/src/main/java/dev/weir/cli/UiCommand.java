package dev.weir.cli;

import dev.weir.folder.ProjectFolder;
import dev.weir.web.WebServer;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.function.Supplier;

final class UiCommand extends Command {
    private final Supplier<Optional<Integer>> port =
            syntax.count("--port", 0, "The port on 127.0.0.1. The default is a free one.");

    UiCommand() {
        super("weir ui", "WEIR_TOKEN=$(cat ~/.weir-token) weir ui --port 7421    # for scripts that use the HTTP API");
    }

    @Override
    int run(Session session) {
        Optional<ProjectFolder> folder = session.folder();
        String token = Optional.ofNullable(session.shell().environment().get("WEIR_TOKEN"))
                // A server's token must not end up in a browser's history.
                .filter(given -> !given.isBlank() && !session.isRemote())
                .orElseGet(() -> UUID.randomUUID().toString());
        try (WebServer server =
                new WebServer(session.weir(), folder, token, port.get().orElse(0))) {
            session.console().line(server.link());
            session.console()
                    .notice(
                            "Open this link in a browser. Whoever has it can change the project and run its steps. Ctrl-C stops.");
            new CountDownLatch(1).await();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
        return Exit.DONE;
    }
}
