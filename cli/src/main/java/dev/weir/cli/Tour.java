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
    private static final List<String> SCRIPTS = List.of("weir.yaml", "fit.awk", "arrhenius.awk", "report.awk");

    private final Shell shell;
    private final Console console;

    Tour(Shell shell) {
        this.shell = shell;
        this.console = shell.console();
    }

    void give() throws IOException {
        say("A lab follows how fast a dye bleaches at three temperatures. The readings are generated for this tour.");
        Bleaching lab = new Bleaching(shell.directory());
        lab.measure();
        weir("init");
        weir("put", "readings", "-m", "First measurements", "--attr", "instrument=uv-vis-2");

        for (String script : SCRIPTS) {
            try (InputStream text = requireNonNull(Tour.class.getResourceAsStream("tour/" + script))) {
                Files.copy(text, shell.directory().resolve(script));
            }
        }
        say("weir.yaml fits a rate to each file, and then an activation energy to the rates.");
        weir("sync");
        weir("cat", "report.txt");
        weir("tag", "first-draft");

        say("One reading at 45 C was copied wrongly from the notebook. Someone corrects the file.");
        lab.correct();
        weir("status");
        weir("sync", "--dry-run");
        weir("sync", "-m", "Correct the reading at 12 min");
        say("Of the three fits, only that file's ran.");
        weir("cat", "report.txt");

        say("Every version is kept, with where it came from.");
        weir("log", "report.txt");
        weir("diff", "readings/45.csv");
        weir("diff", "report.txt");
        weir("why", "report.txt");
        weir("lineage", "report.txt", "--up");
        weir("cat", "report.txt", "--at", "first-draft");

        say(
                "Suppose that the fits took ten minutes. weir.yaml says so, and that 0.5 kJ/mol is too little to matter.\n# A few trial runs in scratch space show the decider how much each reading counts.");
        weir("calibrate", "--budget", "18");
        say("A reading at 25 C is revised in its last digit.");
        lab.refine();
        weir("sync", "-m", "Reread the chart at 14 min");
        weir("why", "report.txt");

        say("A reading at 35 C arrives in milli-absorbance.");
        lab.slip();
        expect(Exit.HELD, "sync");
        weir("reject", "readings/35.csv");
        weir("status");

        say("Before a paper, ask for exact results.");
        weir("sync", "--exact");
        weir("tag", "submitted");
        weir("reproduce", "report.txt");
    }

    private void say(String text) {
        console.line("\n" + console.paint(Tone.WARNING, "# " + text));
    }

    private void weir(String... arguments) {
        expect(Exit.DONE, arguments);
    }

    private void expect(int exit, String... arguments) {
        StringJoiner typed = new StringJoiner(" ", "\n$ weir ", "");
        for (String argument : arguments) {
            typed.add(argument.contains(" ") ? "'" + argument + "'" : argument);
        }
        console.line(console.paint(Tone.STRONG, typed.toString()));
        console.flush();
        if (shell.run(List.of(arguments)) != exit) {
            throw WeirException.conflict("the demo stopped at `weir " + arguments[0] + "`; its steps need sh and awk");
        }
    }
}
