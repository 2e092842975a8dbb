package dev.weir.benchmarks.wide;

import dev.weir.benchmarks.Bench;
import dev.weir.client.Weir;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * One thing to time.
 *
 * @param flat whether its answer is no bigger in a bigger project
 * @param rounds the most times that it may be run
 */
record Operation(String title, boolean flat, int rounds, Function<Project, Bench.Measure> run) {
    static Operation command(String line) {
        return command("", line);
    }

    /** {@code before} is not timed. */
    static Operation command(String before, String line) {
        return new Operation("`" + line.replaceFirst(" \\|\\|.*", "") + "`", false, 3, project -> {
            project.sh(before);
            return project.time(line);
        });
    }

    static Operation page(String path) {
        return within("`GET " + path + "`", Project::openUi, project -> project.fetch(path));
    }

    static Operation call(String title, Consumer<Weir> call) {
        return within("`" + title + "()`", project -> {}, project -> call.accept(project.weir));
    }

    private static Operation within(String title, Consumer<Project> before, Consumer<Project> work) {
        return new Operation(title, false, 9, project -> {
            before.accept(project);
            return new Bench.Measure(Bench.seconds(() -> work.accept(project)), 0);
        });
    }

    Operation asFlat() {
        return new Operation(title, true, rounds, run);
    }

    Operation once() {
        return new Operation(title, flat, 1, run);
    }

    Operation after(String change) {
        return new Operation(title + ", " + change, flat, rounds, run);
    }
}
