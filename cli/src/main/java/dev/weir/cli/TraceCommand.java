package dev.weir.cli;

import dev.weir.cli.output.TraceView;
import dev.weir.client.Revision;
import dev.weir.client.Weir;
import dev.weir.objects.Entry;
import dev.weir.objects.Kind;
import dev.weir.objects.WeirException;
import dev.weir.reports.Caveats;
import dev.weir.reports.rows.RowFields;
import dev.weir.reports.rows.RowLineage;
import dev.weir.rows.RowSelector;
import dev.weir.rows.trace.Finding;
import dev.weir.rows.trace.Trace;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

final class TraceCommand extends Command {
    private static final int ROWS = 20;
    private static final int BUDGET = 50;

    private final Supplier<String> table = syntax.operand("TABLE[@N]", "A CSV or TSV file.");
    private final Supplier<List<String>> row =
            syntax.options("--row", "COLUMN=VALUE", "1", "The row to trace. Repeat it for a key of several columns.");
    private final BooleanSupplier up =
            syntax.flag("--up", "To the source rows that made it. This is the default for a result.");
    private final BooleanSupplier down =
            syntax.flag("--down", "To the rows that it feeds. This is the default for a source.");
    private final Supplier<List<String>> missing =
            syntax.options("--missing", "COLUMN=VALUE", "1", "Say why no row has this value.");
    private final BooleanSupplier probe = syntax.flag(
            "--probe", "Rerun the commands that declare no rows on parts of their input, in scratch space.");
    private final Supplier<Optional<Integer>> budget =
            syntax.count("--budget", 1, "Probe with at most N runs. The default is " + BUDGET + ".");
    private final Supplier<Optional<Integer>> limit = syntax.count(
            "-n --limit", 0, "List at most N rows of each table. Without --json, the default is " + ROWS + ".");
    private final Supplier<Optional<String>> at = at();
    private final BooleanSupplier json = json();

    TraceCommand() {
        super(
                "weir trace decades.csv --row decade=2010",
                "weir trace co2.csv --row Year=2023 --down",
                "weir trace blue.csv --missing id=7",
                "weir trace peaks.csv --row id=4 --probe --budget 30");
    }

    @Override
    int run(Session session) {
        checkUsage();
        Weir weir = session.weir();
        Revision revision = session.revision(at.get());
        Entry start = session.naming().find(table.get(), revision::file);
        new Caveats(revision).notices(List.of(start)).forEach(session.console()::notice);
        RowLineage lineage = RowLineage.of(weir, revision)
                .probing(probe.getAsBoolean() ? budget.get().orElse(BUDGET) : 0);
        RowFields fields = new RowFields(weir, limit.get().orElse(Integer.MAX_VALUE));
        TraceView view = new TraceView(session.console(), weir, limit.get().orElse(ROWS));
        if (row.get().isEmpty()) {
            List<Finding<Entry>> findings = lineage.missing(start.toString(), RowLineage.where(missing.get()));
            if (json.getAsBoolean()) {
                session.console().json(fields.ofMissing(findings));
            } else {
                view.printMissing(findings);
            }
            return Exit.DONE;
        }
        boolean upwards = up.getAsBoolean() || (!down.getAsBoolean() && start.kind() == Kind.DERIVED);
        RowSelector selector = RowLineage.where(row.get());
        Trace<Entry> trace =
                upwards ? lineage.up(start.toString(), selector) : lineage.down(start.toString(), selector);
        if (json.getAsBoolean()) {
            session.console().json(fields.of(trace).with("direction", upwards ? "up" : "down"));
        } else {
            view.print(trace, upwards);
        }
        return Exit.DONE;
    }

    private void checkUsage() {
        if (row.get().isEmpty() == missing.get().isEmpty()) {
            throw WeirException.invalid("give either --row COLUMN=VALUE or --missing COLUMN=VALUE");
        }
        if (up.getAsBoolean() && down.getAsBoolean()) {
            throw WeirException.invalid("give --up or --down, not both");
        }
        if (row.get().isEmpty() && (down.getAsBoolean() || probe.getAsBoolean())) {
            throw WeirException.invalid(
                    "--down and --probe go with --row; a missing row can be neither followed nor probed");
        }
        if (budget.get().isPresent() && !probe.getAsBoolean()) {
            throw WeirException.invalid("--budget goes with --probe");
        }
    }
}
