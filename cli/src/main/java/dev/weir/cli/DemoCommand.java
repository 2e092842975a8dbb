package dev.weir.cli;

import dev.weir.content.FileTree;
import dev.weir.objects.WeirException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;

final class DemoCommand extends Command {
    private final Supplier<Optional<String>> folder =
            syntax.optionalOperand("FOLDER", "A new or empty folder. The default is weir-demo.");

    DemoCommand() {
        super("weir demo");
    }

    @Override
    int run(Session session) throws IOException {
        String name = folder.get().orElse("weir-demo");
        for (int n = 2; folder.get().isEmpty() && Files.exists(session.path(name)); n++) {
            name = "weir-demo-" + n;
        }
        Path place = Files.createDirectories(session.path(name)).toRealPath();
        if (!FileTree.children(place).isEmpty()) {
            throw WeirException.conflict(place + " is not empty; give the demo a new folder");
        }
        new Tour(session.shell().alone(place)).give();
        session.console()
                .line("\nThe project is yours to explore: cd " + name
                        + ", edit a file, and try `weir status`, `weir sync` and `weir ui`.");
        return Exit.DONE;
    }
}
