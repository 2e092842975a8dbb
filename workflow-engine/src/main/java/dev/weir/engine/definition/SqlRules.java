package dev.weir.engine.definition;

import dev.weir.objects.propagation.NamePattern;
import dev.weir.tables.Format;
import java.util.List;

/** What a step with {@code sql} may say. A query reads tables and parameters, and gives one table. */
final class SqlRules {
    private static final List<String> FOR_COMMANDS = List.of("run", "code", "env", "secrets", "dir", "rows");

    private SqlRules() {}

    static void check(Yaml.Fields step, List<NamePattern> outputs) {
        for (String key : FOR_COMMANDS) {
            if (step.get(key).isPresent()) {
                throw step.require(key).error(step.owner() + " has sql, and so cannot have " + key);
            }
        }
        if (outputs.size() != 1 || !Format.isTable(outputs.getFirst().toString())) {
            throw step.require("outputs").error(step.owner() + " has sql, and so makes exactly one .csv or .tsv file");
        }
    }
}
