package dev.weir.engine.definition;

import dev.weir.objects.Name;
import dev.weir.objects.propagation.NamePattern;
import java.util.List;

/** One entry of a step's {@code rows}: the key that an input's rows share with the output rows that they make. */
public record RowDeclaration(
        NamePattern input, List<String> inputColumns, List<String> outputColumns, boolean grouped) {
    private static final List<String> KEYS = List.of("key", "as", "grouped");

    static List<RowDeclaration> read(Yaml.Fields step, List<NamePattern> inputs) {
        return step.pairs("rows").stream()
                .map(pair -> read(pair, step.owner(), inputs))
                .toList();
    }

    private static RowDeclaration read(Yaml.Pair pair, String owner, List<NamePattern> inputs) {
        Name named = pair.key().parse(Name::of);
        NamePattern input = inputs.stream()
                .filter(declared -> Name.of(declared.toString()).equals(named))
                .findFirst()
                .orElseThrow(
                        () -> pair.key().error(named + " is not an input of " + owner + "; its inputs are " + inputs));
        Yaml.Fields fields = pair.value().fields("the rows of " + named, KEYS);
        List<String> key = columns(fields.require("key"));
        List<String> inOutput = fields.get("as").map(RowDeclaration::columns).orElse(key);
        if (inOutput.size() != key.size()) {
            throw fields.require("as").error("as needs one column for each of the key " + key);
        }
        return new RowDeclaration(
                input, key, inOutput, fields.get("grouped").map(Yaml::flag).orElse(false));
    }

    private static List<String> columns(Yaml yaml) {
        return yaml.list().stream().map(Yaml::text).toList();
    }
}
