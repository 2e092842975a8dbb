package dev.weir.cli;

import dev.weir.cli.output.Columns;
import dev.weir.client.Revision;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import dev.weir.reports.Caveats;
import dev.weir.reports.Fields;
import dev.weir.reports.Views;
import dev.weir.reports.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

final class LsCommand extends Command {
    private final Supplier<Optional<String>> prefix =
            syntax.optionalOperand("PREFIX", "A folder, or the start of a name.");
    private final BooleanSupplier detailed = syntax.flag("-l --long", "Show each version, kind and size.");
    private final BooleanSupplier all = syntax.flag("-a --all", "List steps and workflows too.");
    private final Supplier<Optional<String>> at = at();
    private final BooleanSupplier json = json();

    LsCommand() {
        super("weir ls -l raw/", "weir ls --at submitted");
    }

    @Override
    int run(Session session) {
        Revision revision = session.revision(at.get());
        List<Entry> entries = prefix.get().isPresent()
                ? session.naming().find(prefix.get().get(), text -> startingWith(revision, Name.of(text)))
                : new ArrayList<>(revision.within(session.naming().name(".")));
        entries.removeIf(entry -> !entry.kind().isData()
                && !all.getAsBoolean()
                && Name.of(prefix.get().orElse("")).isData());
        Caveats caveats = new Caveats(revision);
        if (json.getAsBoolean()) {
            session.console()
                    .json(new Fields().with("objects", entries, entry -> caveats.marked(Views.of(entry), entry)));
        } else if (detailed.getAsBoolean()) {
            Columns table = new Columns();
            entries.forEach(entry -> table.add(
                    Words.of(entry.kind()), Words.size(entry.content().size()), entry.toString(), caveats.mark(entry)));
            table.print(session.console());
        } else {
            entries.forEach(entry -> session.console().line(entry.name().toString()));
            caveats.notices(entries).forEach(session.console()::notice);
        }
        return Exit.DONE;
    }

    private static List<Entry> startingWith(Revision revision, Name prefix) {
        List<Entry> entries = new ArrayList<>(revision.within(prefix));
        if (entries.isEmpty() && !prefix.isRoot()) {
            entries.addAll(revision.within(prefix.parent()));
            entries.removeIf(entry -> !entry.name().toString().startsWith(prefix.toString()));
            if (entries.isEmpty()) {
                throw WeirException.notFound("no stored name starts with " + prefix);
            }
        }
        return entries;
    }
}
