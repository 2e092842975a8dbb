package dev.weir.cli;

import static java.util.Objects.requireNonNull;

import dev.weir.cli.output.Columns;
import dev.weir.client.Edit;
import dev.weir.client.Revision;
import dev.weir.client.Transaction;
import dev.weir.client.Weir;
import dev.weir.objects.Attributes;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import dev.weir.objects.Value;
import dev.weir.objects.VersionId;
import dev.weir.reports.Fields;
import dev.weir.reports.Views;
import dev.weir.reports.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;

final class AttrCommand extends Command {
    private final Supplier<String> reference = syntax.operand(
            "NAME[@N]",
            "A file, or a folder's files. Later versions inherit what is set on NAME, and not what is set on NAME@N.");
    private final Supplier<List<String>> pairs =
            syntax.operands("K=V", 0, "An attribute to set: a number, true or false, a date, or text.");
    private final Supplier<List<String>> unset = syntax.options("--unset", "K", "1", "An attribute to take away.");
    private final Supplier<String> message = message();
    private final BooleanSupplier json = json();

    AttrCommand() {
        super("weir attr raw/run-42.csv instrument=ms-2 temperature=21.5", "weir attr raw/run-42.csv");
    }

    @Override
    int run(Session session) {
        Weir weir = session.weir();
        Name typed = session.naming().name(reference.get());
        Revision.Resolved resolved = weir.latest().resolve(typed.toString());
        boolean inherited = resolved.name().toString().endsWith(typed.toString());
        Transaction change = weir.begin();
        for (Entry entry : resolved.entries()) {
            unset.get().forEach(key -> change.add(new Edit.Annotate(entry.id(), key, null, inherited)));
            Words.pairs(pairs.get())
                    .forEach((key, text) ->
                            change.add(new Edit.Annotate(entry.id(), key, Value.parse(text), inherited)));
        }
        change.commit(message.get());
        Map<VersionId, Attributes> attributes = new HashMap<>();
        weir.describeAll(resolved.entries())
                .forEach(described -> attributes.put(described.version().id(), described.attributes()));
        Function<Entry, Attributes> of = entry -> requireNonNull(attributes.get(entry.id()));
        if (json.getAsBoolean()) {
            session.console()
                    .json(new Fields()
                            .with(
                                    "objects",
                                    resolved.entries(),
                                    entry -> Views.named(entry).with("attributes", Views.of(of.apply(entry)))));
        } else {
            Columns table = new Columns();
            for (Entry entry : resolved.entries()) {
                of.apply(entry).values().forEach((key, value) -> table.add(entry.toString(), key + "=" + value));
            }
            table.print(session.console());
        }
        return Exit.DONE;
    }
}
