package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import tools.jackson.databind.JsonNode;

/**
 * Gives exports to checkers that were written elsewhere. {@code -Dweir.python} is a Python that has {@code prov},
 * {@code rocrate} and {@code jsonschema}, and {@code -Dweir.schemas} the folder of the two published schemas.
 */
@EnabledIfSystemProperty(named = "weir.python", matches = ".+")
@EnabledIfSystemProperty(named = "weir.schemas", matches = ".+")
class ExportCheckersTest extends Exporting {
    @Test
    void theyFindTheLineageOfATangledHistory() throws Exception {
        tangle();
        check("last.txt");
    }

    @Test
    void theyAcceptADeferredResultAmongSourcesLinksAndEmptyFolders() throws Exception {
        defer();
        lab.sh("mkdir -p more/empty; ln -s ../in.json more/link");
        lab.ok("put", "more");
        check(".");
    }

    private void check(String reference) throws Exception {
        exported(reference, "prov-json", "--allow-deferred", "-o", "../prov.json");
        exported(reference, "openlineage", "--allow-deferred", "-o", "../events.jsonl");
        exported(reference, "ro-crate", "--allow-deferred", "-o", "../crate");
        exported(reference, "ro-crate", "--allow-deferred", "-o", "../crate.zip", "--license", "MIT");
        List<String> lineage = lab.ok("lineage", reference, "--up", "--json").list("edges", "from", "to");

        lab.sh("'%s' '%s' '%s' .. > ../found.json"
                .formatted(
                        System.getProperty("weir.python"),
                        Path.of("src/test/python/read_exports.py").toAbsolutePath(),
                        System.getProperty("weir.schemas")));

        JsonNode found = json(lab.read("../found.json"));
        for (String export : List.of("prov.json", "events.jsonl", "crate", "crate.zip")) {
            assertThat(found.required(export).valueStream().map(JsonNode::asString))
                    .as(export)
                    .isNotEmpty()
                    .containsExactlyInAnyOrderElementsOf(lineage);
        }
    }
}
