package dev.weir.cli;

import dev.weir.cli.output.BlameView;
import dev.weir.client.Event;
import dev.weir.client.Revision;
import dev.weir.reports.rows.RowFields;
import dev.weir.reports.rows.RowLineage;
import dev.weir.rows.blame.Blame;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

final class BlameCommand extends Command {
    private final Supplier<String> table = syntax.operand("TABLE[@N]", "A CSV or TSV file.");
    private final Supplier<List<String>> row = syntax.options(
            "--row", "COLUMN=VALUE", "1", "Only the row that has this value. Repeat it for a key of several columns.");
    private final Supplier<List<String>> columns = syntax.options("--column", "COLUMN", "1", "Only this column.");
    private final Supplier<List<String>> key =
            syntax.options("--key", "COLUMN", "1", "Match the versions' rows by this column.");
    private final Supplier<Optional<String>> at = at();
    private final BooleanSupplier json = json();

    BlameCommand() {
        super("weir blame co2.csv --row Year=2023 --column Mean", "weir blame co2.csv --at submitted");
    }

    @Override
    int run(Session session) {
        Revision revision = session.revision(at.get());
        Blame<Event> blame = RowLineage.of(session.weir(), revision)
                .blame(
                        session.naming().find(table.get(), revision::file).toString(),
                        RowLineage.where(row.get()),
                        columns.get(),
                        key.get());
        if (json.getAsBoolean()) {
            session.console().json(RowFields.of(blame));
        } else {
            new BlameView(session.console()).print(blame);
        }
        return Exit.DONE;
    }
}
