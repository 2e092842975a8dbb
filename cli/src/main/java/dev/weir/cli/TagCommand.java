package dev.weir.cli;

import dev.weir.cli.output.Columns;
import dev.weir.client.Edit;
import dev.weir.client.State;
import dev.weir.objects.Commit;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.Request;
import dev.weir.reports.Fields;
import dev.weir.reports.Views;
import dev.weir.reports.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

final class TagCommand extends Command {
    private final Supplier<Optional<String>> tag =
            syntax.optionalOperand("TAG", "One word, for --at to take. Without it, the tags are listed.");
    private final Supplier<Optional<String>> at = at();
    private final BooleanSupplier delete = syntax.flag("-d --delete", "Delete the tag. Its commit stays.");
    private final BooleanSupplier allowDeferred =
            syntax.flag("--allow-deferred", "Tag the commit even if some results in it are deferred.");
    private final Supplier<String> message = message();
    private final BooleanSupplier json = json();

    TagCommand() {
        super("weir tag submitted", "weir get results --at submitted -o /tmp/results");
    }

    @Override
    int run(Session session) {
        String name = tag.get().orElse(null);
        if (name == null && (delete.getAsBoolean() || at.get().isPresent())) {
            throw WeirException.invalid("name the tag; `weir tag` lists them");
        }
        if (name != null) {
            session.weir().begin().add(edit(session, name)).commit(message.get());
        }
        List<Map.Entry<String, Commit.Header>> tags =
                new ArrayList<>(session.weir().tags().entrySet());
        tags.removeIf(other -> name != null && !other.getKey().equals(name));
        if (json.getAsBoolean()) {
            session.console()
                    .json(new Fields()
                            .with(
                                    "tags",
                                    tags,
                                    named -> new Fields()
                                            .with("tag", named.getKey())
                                            .and(Views.of(named.getValue()))));
        } else {
            Columns table = new Columns();
            tags.forEach(named -> table.add(
                    named.getKey(),
                    "#" + named.getValue().number(),
                    Words.time(named.getValue().time()),
                    named.getValue().message()));
            table.print(session.console());
        }
        return Exit.DONE;
    }

    private Edit edit(Session session, String name) {
        if (delete.getAsBoolean()) {
            return new Edit.Untag(name);
        }
        if (at.get().isEmpty()
                && session.status(Request.everything()).stream()
                        .anyMatch(object -> object.state() != State.CURRENT && object.state() != State.DEFERRED)) {
            session.console()
                    .notice(
                            "Not everything is stored and up to date (see `weir status`). The tag names the store as it is.");
        }
        long commit = session.revision(at.get()).commit();
        if (commit == 0) {
            throw WeirException.notFound("nothing is stored yet, so there is no commit to tag");
        }
        return new Edit.Tag(name, commit, allowDeferred.getAsBoolean());
    }
}
