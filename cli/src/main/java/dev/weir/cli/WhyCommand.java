package dev.weir.cli;

import dev.weir.client.State;
import dev.weir.client.Weir;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.Declarations;
import dev.weir.objects.propagation.NamePattern;
import dev.weir.objects.propagation.Proposal;
import dev.weir.objects.propagation.Request;
import dev.weir.reports.Explanation;
import dev.weir.reports.Fields;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

final class WhyCommand extends Command {
    private static final int MOST_TO_EXPLAIN = 10;

    private final Supplier<String> reference =
            syntax.operand("NAME[@N]", "A file, version N of it, a folder or a step.");
    private final Supplier<Optional<String>> at = at();
    private final BooleanSupplier json = json();

    WhyCommand() {
        super("weir why fit.json", "weir why fit.json@1");
    }

    @Override
    int run(Session session) {
        List<Explanation> found = session.naming()
                .find(
                        reference.get(),
                        text -> at.get().isEmpty()
                                ? explain(session, text)
                                : List.of(Explanation.ofPast(
                                        session.weir(),
                                        session.revision(at.get()).file(text))));
        if (json.getAsBoolean()) {
            session.console().json(new Fields().with("objects", found, Explanation::fields));
            return Exit.DONE;
        }
        found.stream().limit(MOST_TO_EXPLAIN).forEach(explanation -> explanation.print(session.console()::line));
        if (found.size() > MOST_TO_EXPLAIN) {
            session.console().line("There are " + (found.size() - MOST_TO_EXPLAIN) + " more; name one of them.");
        }
        return Exit.DONE;
    }

    /** States come first, since an output that has never been made has a state and no version. */
    private static List<Explanation> explain(Session session, String text) {

        Weir weir = session.weir();
        List<NamePattern> wanted = new ArrayList<>(List.of(NamePattern.literal(Name.of(text), false)));
        String stepName = text.replaceFirst("^step:", "");
        Set<Name> around = Set.of(Name.of(stepName));
        Optional<Declarations.Step> declared = session.folder()
                .map(here -> here.declarations(around))
                .orElseGet(() -> weir.declarations(around, Proposal.NONE))
                .step(stepName);
        declared.ifPresent(step -> wanted.addAll(step.outputs()));
        List<Explanation> found =
                session
                        .status(Request.neededFor(
                                wanted.stream().map(NamePattern::base).toList()))
                        .stream()
                        .filter(status -> wanted.stream().anyMatch(pattern -> pattern.covers(status.name())))
                        .sorted(Comparator.comparing(status -> status.state() == State.CURRENT))
                        .map(status -> Explanation.of(weir, status))
                        .toList();
        if (!found.isEmpty()) {
            return found;
        }
        Entry version = weir.latest().file(text);
        if (declared.isEmpty() && version.name().equals(Name.ofProcess(stepName))) {
            session.console().notice("No workflow has a step " + stepName + " now.");
        }
        return List.of(session.status(Request.neededFor(List.of(version.name()))).stream()
                .filter(status -> status.name().equals(version.name()) && status.version() == version.version())
                .findFirst()
                .map(status -> Explanation.of(weir, status))
                .orElseGet(() -> Explanation.ofPast(weir, version)));
    }
}
