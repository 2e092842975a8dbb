package dev.weir.cli;

import dev.weir.client.Revision;
import dev.weir.objects.Entry;
import dev.weir.objects.search.Query;
import dev.weir.reports.Caveats;
import dev.weir.reports.Fields;
import dev.weir.reports.Views;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

final class FindCommand extends Command {
    private final Supplier<List<String>> terms = syntax.operands(
            "TERM",
            0,
            "Part of a name; a test of an attribute, with = != < <= > >= or ~; or kind:, author:, process:, since: or until: and a value.");
    private final BooleanSupplier all = syntax.flag("-a --all", "Search earlier versions too.");
    private final Supplier<Optional<Integer>> limit = syntax.count("-n --limit", 1, "Stop after N.");
    private final Supplier<Optional<String>> at = at();
    private final BooleanSupplier json = json();

    FindCommand() {
        super("weir find instrument=ms-2 'kelvin>=290'", "weir find process:fit since:2031-12-01 --all");
    }

    @Override
    int run(Session session) {
        Revision revision = session.revision(at.get());
        List<Entry> found = revision.find(
                        Query.parse(terms.get(), all.getAsBoolean()),
                        "",
                        limit.get().orElse(Integer.MAX_VALUE))
                .items();
        Caveats caveats = new Caveats(revision);
        if (json.getAsBoolean()) {
            session.console()
                    .json(new Fields().with("objects", found, entry -> caveats.marked(Views.of(entry), entry)));
        } else {
            found.forEach(entry -> session.console().line(entry.toString()));
            session.console().notice(found.isEmpty() ? "Nothing matches." : "");
            caveats.notices(found).forEach(session.console()::notice);
        }
        return Exit.DONE;
    }
}
