package dev.weir.cli;

import dev.weir.cli.output.DiffView;
import dev.weir.client.Revision;
import dev.weir.client.Weir;
import dev.weir.objects.Entry;
import dev.weir.objects.WeirException;
import dev.weir.reports.diff.Cause;
import dev.weir.reports.diff.Diff;
import dev.weir.reports.diff.DiffFields;
import dev.weir.reports.diff.Differ;
import dev.weir.reports.diff.Earlier;
import dev.weir.reports.diff.Unreadable;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

final class DiffCommand extends Command {
    private static final int LINES = 200;

    private final Supplier<String> first =
            syntax.operand("A", "A version. Alone, it is compared with the one before it, or with --at.");
    private final Supplier<Optional<String>> second = syntax.optionalOperand("B", "The version to compare it with.");
    private final Supplier<Optional<String>> at =
            syntax.option("--at", "WHEN", "Take A as of a commit number, a tag or a date.");
    private final Supplier<List<String>> key =
            syntax.options("--key", "COLUMN", "1", "Match a table's rows by this column.");
    private final Supplier<Optional<Integer>> limit =
            syntax.count("-n --limit", 1, "List at most N. Without --json, the default is " + LINES + ".");
    private final BooleanSupplier json = json();

    DiffCommand() {
        super(
                "weir diff co2.csv@1 co2.csv@2",
                "weir diff fit.json    # its last change, and what caused it",
                "weir diff . --at submitted");
    }

    @Override
    int run(Session session) {
        Weir weir = session.weir();
        Revision then = session.revision(at.get());
        Revision.Resolved after = session.read(second.get().orElse(first.get()), weir.latest());
        Revision.Resolved before = second.get().isPresent() || at.get().isEmpty()
                ? session.read(first.get(), then)
                : new Earlier(weir, then).of(after);
        if (second.get().isEmpty() && at.get().isEmpty()) {
            if (after.isFolder()) {
                throw WeirException.invalid("a folder has no version before; say when to compare it with, by --at");
            }
            Entry version = after.entries().getFirst();
            Entry replaced = weir.before(version)
                    .orElseThrow(() ->
                            WeirException.notFound(version + " is the first version; name another to compare it with"));
            before = new Revision.Resolved(replaced.name(), List.of(replaced));
        }
        Diff diff = new Differ(weir, key.get(), 0, limit.get().orElse(json.getAsBoolean() ? Integer.MAX_VALUE : LINES))
                .between(before, after);
        if (!after.isFolder()
                && !(diff instanceof Diff.Cells)
                && !before.entries()
                        .getFirst()
                        .content()
                        .digest()
                        .equals(after.entries().getFirst().content().digest())) {
            Stream.of(after, before)
                    .flatMap(side -> new Unreadable(weir).cause(side.entries().getFirst()).stream())
                    .findFirst()
                    .ifPresent(cause -> session.console().notice("They cannot be compared by cell: " + cause + "."));
        }
        List<Cause> causes = after.isFolder()
                ? List.of()
                : Cause.between(
                        weir, before.entries().getFirst(), after.entries().getFirst());
        if (json.getAsBoolean()) {
            session.console().json(DiffFields.of(diff, causes));
        } else {
            new DiffView(session.console())
                    .print(
                            after.isFolder()
                                    ? ""
                                    : heading(
                                            before.entries().getFirst(),
                                            after.entries().getFirst()),
                            diff,
                            causes);
        }
        return Exit.DONE;
    }

    /** Two objects that have had one name would otherwise read as one. */
    private static String heading(Entry before, Entry after) {
        boolean namesakes = before.name().equals(after.name())
                && !before.id().object().equals(after.id().object());
        return before + (namesakes ? ", another file of that name," : "") + " → " + after + ": ";
    }
}
