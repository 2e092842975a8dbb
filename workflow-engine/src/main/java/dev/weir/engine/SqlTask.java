package dev.weir.engine;

import dev.weir.engine.execution.Host;
import dev.weir.engine.execution.Task;
import dev.weir.objects.Name;
import dev.weir.objects.ShellWords;
import dev.weir.rows.sql.SqlQuery;
import dev.weir.rows.sql.SqlStep;
import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes a query into a command, so that every executor can run it. Only the task says where Java and Weir are
 * installed; the process version and the run's key have the query alone.
 */
final class SqlTask {
    private static final String CLASS_PATH = "WEIR_SQL_CLASS_PATH";

    /** DuckDB unpacks its library into the temporary folder, and scratch space is cleared even after a kill. */
    private static final String OPTIONS =
            "-XX:+UseSerialGC -XX:-UsePerfData --enable-native-access=ALL-UNNAMED -Djava.io.tmpdir=\"$PWD\"";

    private SqlTask() {}

    /** Takes a task whose command is the query, and whose variables are its parameters. */
    static Task of(Task query) {
        Map<String, String> variables = new HashMap<>(SqlStep.environment(
                new SqlQuery(query.command(), query.variables()),
                query.inputs().keySet().stream().map(Name::toString).toList(),
                query.outputs().getFirst().base().toString()));
        variables.put(CLASS_PATH, classPath());
        // Java decodes its environment and names files in the locale's encoding.
        variables.put("LC_ALL", "C.UTF-8");
        String command = ShellWords.quote(Host.java()) + " " + OPTIONS + " -cp \"$" + CLASS_PATH + "\" "
                + SqlStep.class.getName();
        return new Task(
                query.id(),
                command,
                Name.ROOT,
                variables,
                Map.of(),
                query.inputs(),
                query.outputs(),
                query.resources());
    }

    /** Absolute, since the step starts in another folder. */
    private static String classPath() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
    }
}
