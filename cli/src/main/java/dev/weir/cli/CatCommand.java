package dev.weir.cli;

import dev.weir.client.Revision;
import dev.weir.objects.Entry;
import dev.weir.reports.Caveats;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

final class CatCommand extends Command {
    private final Supplier<List<String>> references = syntax.operands("NAME[@N]", 1, "A file, or version N of it.");
    private final Supplier<Optional<String>> at = at();

    CatCommand() {
        super("weir cat fit.json@1", "weir cat co2.csv --at 2031-12-24");
    }

    @Override
    int run(Session session) throws IOException {
        Revision revision = session.revision(at.get());
        List<Entry> files = new ArrayList<>();
        references.get().forEach(reference -> files.add(session.naming().find(reference, revision::file)));
        new Caveats(revision).notices(files).forEach(session.console()::notice);
        for (Entry file : files) {
            try (InputStream bytes = session.weir().read(file)) {
                session.console().copy(bytes);
            }
        }
        return Exit.DONE;
    }
}
