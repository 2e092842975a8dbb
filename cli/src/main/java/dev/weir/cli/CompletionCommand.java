package dev.weir.cli;

import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

final class CompletionCommand extends Command {
    CompletionCommand() {
        super("source <(weir completion)    # in ~/.bashrc or ~/.zshrc");
    }

    @Override
    int run(Session session) {
        CommandLine weir = new CommandLine(CommandSpec.create().name("weir"));
        for (Verb verb : Verb.values()) {
            weir.addSubcommand(verb.toString(), verb.command().parser(verb).setCommandName(verb.toString()));
        }
        session.console().text(AutoComplete.bash("weir", weir));
        return Exit.DONE;
    }
}
