package dev.weir.folder;

import static java.util.Objects.requireNonNull;

import dev.weir.objects.Entry;
import dev.weir.objects.Kind;
import dev.weir.objects.Name;
import dev.weir.objects.Run;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.Declarations;
import java.nio.file.Files;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the outputs whose step has been taken out of the folder's workflows. */
record Abandonment(Workspace workspace, Tracking tracking) {
    boolean concerns(@Nullable Entry stored) {
        return stored != null
                && stored.kind() == Kind.DERIVED
                && !tracking.isMade(stored.name(), false)
                && requireNonNull(workspace.weir().describe(stored).run()).outcome() != Run.Outcome.RECORDED;
    }

    /** Refuses workflows under which a step would lose a whole input. {@code isLost} says so of a file or a folder. */
    void requireNoInputLost(Predicate<Name> isLost) {
        for (Declarations.Source source : tracking.declarations().sources()) {
            Name name = source.pattern().base();
            if (!source.made() && source.pattern().isLiteral() && isLost.test(name)) {
                String get =
                        Files.exists(name.in(workspace.root())) ? "" : "`weir get " + name.asArgument() + "` and then ";
                throw WeirException.invalid(source.need() + ", which no step makes any longer; " + get + "`weir put "
                        + name.asArgument() + "` keeps it as a source");
            }
        }
    }
}
