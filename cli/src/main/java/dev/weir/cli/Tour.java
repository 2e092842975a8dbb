package dev.weir.cli;

import static java.util.Objects.requireNonNull;

import dev.weir.cli.output.Console;
import dev.weir.cli.output.Tone;
import dev.weir.objects.WeirException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.StringJoiner;

/** The demo's story. Every command in it is real, and so is its output. */
final class Tour {
    private static final List<String> SCRIPTS = List.of("weir.yaml", "fit.awk", "report.awk");

    private final Shell shell;
    private final Console console;

    Tour(Shell shell) {
        this.shell = shell;
        this.console = shell.console();
    }

    void give() throws IOException {
        say("A lab follows how fast a dye bleaches at three temperatures. The readings are generated for this tour.");
        for (String script : SCRIPTS) {
            try (InputStream text = requireNonNull(Tour.class.getResourceAsStream("tour/" + script))) {
                Files.copy(text, shell.directory().resolve(script));
            }
        }
        Bleaching lab = new Bleaching(shell.directory());
        lab.measure();
        weir("init");
        weir("put", "readings", "-m", "First measurements", "--attr", "instrument=uv-vis-2");

        say("weir.yaml fits a rate to each file, and then an activation energy to the rates.");
        weir("sync");
        weir("cat", "report.txt");
        weir("tag", "first-draft");

        say("One reading at 45 C was copied wrongly from the notebook. Someone corrects the file.");
        lab.correct();
        weir("status");
        weir("sync", "--dry-run");
        weir("sync", "-m", "Correct the reading at 12 min");
        say("Only that file's fit and the report ran.");
        weir("cat", "report.txt");

        say("Every version is kept, with where it came from.");
        weir("log", "report.txt");
        weir("why", "report.txt");
        weir("lineage", "report.txt", "--up");
        weir("cat", "report.txt", "--at", "first-draft");
    }

    private void say(String text) {
        console.line("\n" + console.paint(Tone.WARNING, "# " + text));
    }

    private void weir(String... arguments) {
        StringJoiner typed = new StringJoiner(" ", "\n$ weir ", "");
        for (String argument : arguments) {
            typed.add(argument.contains(" ") ? "'" + argument + "'" : argument);
        }
        console.line(console.paint(Tone.STRONG, typed.toString()));
        console.flush();
        if (shell.run(List.of(arguments)) != Exit.DONE) {
            throw WeirException.conflict("the demo stopped at `weir " + arguments[0] + "`; its steps need sh and awk");
        }
    }
}
