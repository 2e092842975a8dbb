package dev.weir.engine.definition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.objects.Name;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** The schema for editors and the manual must keep up with the reader. */
class SchemaTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{x: 1}|",
                "steps: {a: {x: 1}}|/definitions/step",
                "decide: [{x: 1}]|/definitions/block",
                "steps: {a: {run: a, inputs: i, outputs: a, rows: {i: {x: 1}}}}|/definitions/step/properties/rows/additionalProperties",
                "steps: {a: {run: a, outputs: a, resources: {x: 1}}}|/definitions/step/properties/resources"
            })
    void listTheKeysThatTheReaderKnows(String withUnknownKey, String pointer) throws IOException {
        JsonNode schema = new ObjectMapper()
                .readTree(new File("../docs/weir.schema.json"))
                .at(Objects.toString(pointer, ""));
        List<String> keys =
                schema.get("properties").propertyStream().map(Map.Entry::getKey).toList();

        assertThatThrownBy(() -> Workflow.read(Name.of("weir.yaml"), withUnknownKey))
                .hasMessageEndingWith("the keys are " + String.join(", ", keys));
        assertThat(Files.readString(Path.of("../docs/weir-yaml.md")))
                .contains(keys.stream().map(key -> "`" + key + "`").toList());
    }
}
