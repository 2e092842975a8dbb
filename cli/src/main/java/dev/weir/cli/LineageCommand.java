package dev.weir.cli;

import dev.weir.cli.output.Tree;
import dev.weir.objects.Entry;
import dev.weir.objects.Lineage;
import dev.weir.objects.WeirException;
import dev.weir.reports.Graph;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

final class LineageCommand extends Command {
    private final Supplier<String> reference = syntax.operand("NAME[@N]", "A file, a folder or a step.");
    private final BooleanSupplier up = syntax.flag("--up", "Only where it came from.");
    private final BooleanSupplier down = syntax.flag("--down", "Only what it feeds.");
    private final Supplier<Optional<Integer>> depth =
            syntax.count("--depth", 0, "Go back or forward through at most N runs.");
    private final Supplier<Optional<String>> format = syntax.option("--format", "FORMAT", "text, dot or mermaid.");
    private final Supplier<Optional<String>> at = at();
    private final BooleanSupplier json = json();

    LineageCommand() {
        super("weir lineage fit.json@1 --up", "weir lineage co2.csv --format dot | dot -Tsvg > lineage.svg");
    }

    @Override
    int run(Session session) {
        Lineage.Direction direction = up.getAsBoolean() == down.getAsBoolean()
                ? Lineage.Direction.BOTH
                : up.getAsBoolean() ? Lineage.Direction.UP : Lineage.Direction.DOWN;
        List<Entry> origins =
                session.read(reference.get(), session.revision(at.get())).entries();
        Graph graph = new Graph(session.weir()
                .lineage(origins, direction, depth.get().orElse(Integer.MAX_VALUE))
                .renamed(session.weir().presentNames()));
        if (json.getAsBoolean()) {
            session.console().json(graph.fields());
            return Exit.DONE;
        }
        switch (format.get().orElse("text").toLowerCase(Locale.ROOT)) {
            case "text" -> new Tree(graph, session.console()).print(direction);
            case "dot" -> graph.printDot(session.console()::line);
            case "mermaid" -> graph.printMermaid(session.console()::line);
            default ->
                throw WeirException.invalid("--format takes text, dot or mermaid, not '"
                        + format.get().orElseThrow() + "'");
        }
        return Exit.DONE;
    }
}
