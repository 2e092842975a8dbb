package dev.weir.rows.sql;

import dev.weir.rows.Absence;
import dev.weir.rows.Origins;
import dev.weir.rows.RowSelector;
import dev.weir.tables.Row;
import dev.weir.tables.Source;
import dev.weir.tables.Table;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** A finished SQL step. */
public record Ran(SqlQuery query, Map<String, Source> inputs, String text) {
    /** @param files names and contents in turn */
    static Ran of(String sql, String... files) {
        return of(SqlQuery.of(sql), files(files));
    }

    public static Ran of(SqlQuery query, Map<String, Source> inputs) {
        try {
            Path output = Files.createTempFile("result", ".csv");
            try {
                SqlStep.run(query, inputs, output);
                return new Ran(query, inputs, Files.readString(output));
            } finally {
                Files.delete(output);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Map<String, Source> files(String... files) {
        Map<String, Source> inputs = new HashMap<>();
        for (int i = 0; i < files.length; i += 2) {
            inputs.put(files[i], Source.of(files[i], files[i + 1]));
        }
        return inputs;
    }

    Source output() {
        return Source.of("out.csv", text);
    }

    List<List<String>> rows() {
        return RowSelector.ALL.find(Table.of(output())).stream().map(Row::texts).toList();
    }

    <T> T ask(Function<SqlLineage, T> question) {
        try (SqlLineage lineage = new SqlLineage(query, inputs, output())) {
            return question.apply(lineage);
        }
    }

    Origins up(String... selector) {
        return ask(lineage -> lineage.up(
                Set.of(RowSelector.parse(selector).one(Table.of(output())).index())));
    }

    List<Absence> missing(String... selector) {
        return ask(lineage -> lineage.missing(RowSelector.parse(selector)));
    }
}
