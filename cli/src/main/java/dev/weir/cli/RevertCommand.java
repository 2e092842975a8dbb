package dev.weir.cli;

import dev.weir.client.Edit;
import dev.weir.client.Revision;
import dev.weir.client.Transaction;
import dev.weir.folder.Outcome;
import dev.weir.objects.Entry;
import dev.weir.objects.Kind;
import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;

final class RevertCommand extends Command {
    private final Supplier<String> reference =
            syntax.operand("NAME[@N]", "The version to go back to; with --at, a file or a folder.");
    private final Supplier<Optional<String>> at = at();
    private final Supplier<String> message = message();
    private final BooleanSupplier noWait = noWait();
    private final BooleanSupplier json = json();

    RevertCommand() {
        super("weir revert co2.csv@1", "weir revert raw/ --at submitted");
    }

    @Override
    int run(Session session) {
        Name typed = session.naming().name(reference.get());
        Revision.Resolved earlier = session.revision(at.get()).resolve(typed.toString());
        if (at.get().isEmpty() && earlier.name().equals(typed)) {
            throw WeirException.invalid("say which version to go back to, as in " + typed.asArgument()
                    + "@1; `weir log " + typed.asArgument() + "` lists them");
        }
        if (earlier.isFolder()
                && !earlier.entries().isEmpty()
                && earlier.entries().stream().noneMatch(entry -> entry.kind() == Kind.SOURCE)) {
            throw WeirException.invalid(typed
                    + " held only steps' outputs, which follow from their sources; revert those, or the workflow file");
        }
        Outcome outcome = session.change(
                Set.of(earlier.name()), change -> revert(earlier, change), message.get(), !noWait.getAsBoolean());
        return session.report(outcome, json.getAsBoolean());
    }

    /** A folder's outputs follow from its sources, so only those go back. */
    private static void revert(Revision.Resolved earlier, Transaction change) {
        if (earlier.isFolder()) {
            change.add(new Edit.Prune(
                    earlier.name(), earlier.entries().stream().map(Entry::name).collect(Collectors.toSet())));
        }
        for (Entry entry : earlier.entries()) {
            if (!earlier.isFolder() || entry.kind() == Kind.SOURCE) {
                change.add(new Edit.Revert(entry));
            }
        }
    }
}
