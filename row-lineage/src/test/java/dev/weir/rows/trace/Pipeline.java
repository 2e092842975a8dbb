package dev.weir.rows.trace;

import dev.weir.rows.sql.Ran;
import dev.weir.rows.sql.SqlQuery;
import dev.weir.tables.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Files with one version each, and the steps between them. */
final class Pipeline implements VersionGraph<String> {
    private final Map<String, Source> files = new HashMap<>();
    private final List<Step<String>> steps = new ArrayList<>();

    Pipeline source(String name, String text) {
        files.put(name, Source.of(name, text));
        return this;
    }

    Pipeline sql(String output, String sql, String... inputs) {
        SqlQuery query = SqlQuery.of(sql);
        String result = Ran.of(query, Stream.of(inputs).collect(Collectors.toMap(name -> name, files::get)))
                .text();
        return command(output, result, new Method.Sql(query), inputs);
    }

    Pipeline command(String output, String result, Method method, String... inputs) {
        steps.add(new Step<>(
                output.substring(0, output.indexOf('.')),
                Stream.of(inputs).collect(Collectors.toMap(name -> name, name -> name)),
                output,
                method));
        return source(output, result);
    }

    @Override
    public Source file(String version) {
        return files.get(version);
    }

    @Override
    public Optional<Step<String>> madeBy(String version) {
        return steps.stream().filter(step -> step.output().equals(version)).findFirst();
    }

    @Override
    public List<Step<String>> usedBy(String version) {
        return steps.stream()
                .filter(step -> step.inputs().containsValue(version))
                .toList();
    }
}
