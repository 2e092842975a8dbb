package dev.weir.cli;

import dev.weir.cli.output.Columns;
import dev.weir.cli.output.Console;
import dev.weir.client.Role;
import dev.weir.client.Tokens;
import dev.weir.objects.WeirException;
import dev.weir.reports.Fields;
import dev.weir.reports.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

final class TokenCommand extends Command {
    private final Supplier<String> action = syntax.operand("ACTION", "create, list or revoke.");
    private final Supplier<Optional<String>> subject = syntax.optionalOperand(
            "NAME|ID", "To create: its holder, whom its commits are credited to. To revoke: its id.");
    private final Supplier<Optional<String>> role =
            syntax.option("--role", "ROLE", "read, write, steps or admin. The default is read.");
    private final BooleanSupplier allProjects =
            syntax.flag("--all-projects", "Make it good for every project on the server.");
    private final BooleanSupplier json = json();

    TokenCommand() {
        super("weir token create ada --role steps", "weir token list", "weir token revoke 3f9c2a7b10de");
    }

    @Override
    int run(Session session) {
        Tokens tokens = session.weir().tokens();
        switch (action.get().toLowerCase(Locale.ROOT)) {
            case "create" ->
                show(
                        tokens.issue(
                                required("its holder's name"),
                                Role.parse(role.get().orElse("read")),
                                allProjects.getAsBoolean()),
                        session.console());
            case "list" -> show(tokens.list(), "", session.console());
            case "revoke" -> show(List.of(tokens.revoke(required("a token's id"))), "revoked", session.console());
            default ->
                throw WeirException.invalid("`weir token` takes create, list or revoke, not '" + action.get() + "'");
        }
        return Exit.DONE;
    }

    private String required(String what) {
        return subject.get()
                .orElseThrow(() -> WeirException.invalid("`weir token " + action.get() + "` needs " + what));
    }

    private void show(Tokens.Issued issued, Console console) {
        if (json.getAsBoolean()) {
            console.json(fields(issued.token()).with("token", issued.secret()));
        } else {
            console.line(issued.secret());
            console.notice("This token, with the id " + issued.token().id() + " and the role "
                    + issued.token().role() + ", is not shown again. Its holder puts it in WEIR_TOKEN.");
        }
    }

    private void show(List<Tokens.Token> tokens, String verb, Console console) {
        if (json.getAsBoolean()) {
            console.json(new Fields().with("tokens", tokens, TokenCommand::fields));
            return;
        }
        Columns table = new Columns();
        tokens.forEach(token -> table.add(
                Words.join(" ", verb, token.id()),
                token.author(),
                token.role().toString(),
                token.project(),
                Words.time(token.created())));
        table.print(console);
        console.notice(tokens.isEmpty() ? "There are no tokens." : "");
    }

    private static Fields fields(Tokens.Token token) {
        return new Fields()
                .with("id", token.id())
                .with("author", token.author())
                .with("role", token.role().toString())
                .with("project", token.project())
                .with("created", token.created());
    }
}
