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
 * @param needsServer whether a store in a folder has no such operation
 */
record Operation(String title, boolean flat, int rounds, boolean needsServer, Function<Project, Bench.Measure> run) {
    Operation(String title, Function<Project, Bench.Measure> run) {
        this(title, false, 3, false, run);
    }

    static Operation command(String line) {
        return command("", line);
    }

    /** {@code before} is not timed. */
    static Operation command(String before, String line) {
        return new Operation("`" + line.replaceFirst(" \\|\\|.*", "") + "`", project -> {
            project.sh(before);
            return project.time(line);
        });
    }

    static Operation page(String path) {
        return page(path, _ -> "");
    }

    static Operation page(String path, Function<Project, String> query) {
        return within("`GET " + path + "`", project -> {
            String address = path + query.apply(project);
            project.openUi();
            return () -> project.fetch(address);
        });
    }

    static Operation call(String title, Consumer<Weir> call) {
        return within("`" + title + "()`", project -> () -> call.accept(project.weir));
    }

    private static Operation within(String title, Function<Project, Runnable> prepared) {
        return new Operation(
                title, false, 15, false, project -> new Bench.Measure(Bench.seconds(prepared.apply(project)), 0));
    }

    Operation asFlat() {
        return new Operation(title, true, rounds, needsServer, run);
    }

    Operation once() {
        return new Operation(title, flat, 1, needsServer, run);
    }

    Operation served() {
        return new Operation(title, flat, rounds, true, run);
    }

    Operation called(String other) {
        return new Operation(other, flat, rounds, needsServer, run);
    }

    Operation after(String change) {
        return called(title + ", " + change);
    }
}
