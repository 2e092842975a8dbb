package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.content.FileTree;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

/** What lies outside an exported lineage, and still bears on the export. */
class ExportScopeTest extends InLab {
    @Test
    void theSecretOfAnyStepIsKnown() throws IOException {
        lab.environment.put("MY_PIN", "sekret123456");
        lab.write("weir.yaml", "steps: {a: {run: touch a, secrets: [MY_PIN], outputs: [a]}}")
                .sync();
        lab.write("notes", "text").ok("put", "notes", "-m", "it is sekret123456");

        assertThat(lab.ok("export", "notes", "--format", "prov-json").out()).contains("it is REDACTED");
    }

    @Test
    void aRemovedFileThatAnOlderRunReadStaysOutOfACratesProject() throws IOException {
        lab.write("raw/a", "1\n")
                .write("raw/bad", "2\n")
                .write("weir.yaml", """
                steps:
                  first: {run: cat raw/* | head -1 > first, inputs: [raw/], outputs: [first]}
                  all: {run: cat raw/* > all, inputs: [raw/, first], outputs: [all]}
                """)
                .sync();
        Files.delete(lab.file("raw/bad"));
        lab.sync();

        lab.ok("export", "all", "--format", "ro-crate", "-o", "../crate");

        assertThat(FileTree.children(folder.resolve("crate/project/raw")))
                .containsExactly(folder.resolve("crate/project/raw/a"));
        assertThat(folder.resolve("crate/earlier/1/raw/bad")).hasContent("2");
    }
}
