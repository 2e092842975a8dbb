package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.objects.Digest;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ExportTest extends Exporting {
    @Test
    void provJsonHasTheVersionsAndRunsOfTheLineage() throws IOException {
        chain();
        lab.write("raw.txt", "c\n").sync();

        JsonNode prov = exported("count.txt@1", "prov-json").json();

        assertThat(prov.get("entity").findValuesAsString("prov:label"))
                .containsExactlyInAnyOrderElementsOf(lab.lineage("count.txt@1", "--up"));
        assertThat(prov.get("activity").findValuesAsString("prov:label")).containsExactlyInAnyOrder("clean", "count");
        assertThat(prov.get("wasDerivedFrom")
                        .valueStream()
                        .map(edge -> label(prov, edge, "prov:usedEntity") + " > "
                                + label(prov, edge, "prov:generatedEntity")))
                .containsExactlyInAnyOrder(
                        "raw.txt@1 > clean.txt@1", "clean.txt@1 > count.txt@1", "clean.sh@1 > step:clean@1");
    }

    private static String label(JsonNode prov, JsonNode edge, String end) {
        return prov.get("entity")
                .get(edge.get(end).asString())
                .get("prov:label")
                .asString();
    }

    @Test
    void aCrateAsOfATagHasTheFilesAndTheWorkflowOfThatTime() throws IOException {
        chain();
        lab.ok("tag", "paper");
        lab.write("raw.txt", "c\n").edit("weir.yaml", "grep -c .", "grep -c ^").sync();

        exported("count.txt", "ro-crate", "--at", "paper", "-o", "crate");

        assertThat(lab.read("crate/project/raw.txt")).isEqualTo("a\nb\n");
        assertThat(lab.read("crate/project/weir.yaml")).isEqualTo(CHAIN);
    }

    @Test
    void aCrateIsReadyToDepositAndItsProjectRunsAgain() throws IOException {
        chain();

        Lab.Result result = exported(
                "count.txt",
                "ro-crate",
                "-o",
                "../crate",
                "--license",
                "CC-BY-4.0",
                "--description",
                "Lines",
                "--creator",
                "A. Lovelace");

        Map<String, JsonNode> crate = entities("../crate");
        JsonNode root = crate.get("./");
        assertThat(result.err()).doesNotContain("licence");
        assertThat(root.at("/license/@id").asString()).isEqualTo("https://spdx.org/licenses/CC-BY-4.0");
        assertThat(root.get("description").asString()).isEqualTo("Lines");
        assertThat(crate.get(root.at("/author/0/@id").asString()).get("name").asString())
                .isEqualTo("A. Lovelace");
        assertThat(root.get("conformsTo").findValuesAsString("@id")).contains("https://w3id.org/ro/wfrun/workflow/0.5");
        assertThat(root.at("/mainEntity/@id").asString()).isEqualTo("project/weir.yaml");
        Path project = lab.file("../crate/project").normalize();
        Files.delete(project.resolve("clean.txt"));
        Files.delete(project.resolve("count.txt"));
        lab.in(project, "", "init");
        assertThat(lab.in(project, "", "sync", "--json").steps()).containsExactly("clean ran", "count ran");
        assertThat(project.resolve("count.txt")).hasSameBinaryContentAs(lab.file("count.txt"));
    }

    @Test
    void everyVersionHasItsOwnFileAndAValidIdInAFolderAndInAZip() throws IOException {
        tangle();

        assertThat(exported("last.txt", "ro-crate", "-o", "crate").err()).contains("--license");
        exported("last.txt", "ro-crate", "-o", "crate.zip");

        Map<String, JsonNode> crate = entities("crate");
        List<String> versions = new ArrayList<>();
        try (FileSystem zip =
                FileSystems.newFileSystem(lab.file("crate.zip"), Map.of("enablePosixFileAttributes", true))) {
            for (String id : crate.get("./").get("hasPart").findValuesAsString("@id")) {
                String version = crate.get(id).get("name").asString() + "@"
                        + crate.get(id).get("version").asString();
                String path = URI.create(id).getPath();
                assertThat(lab.read("crate/" + path)).isEqualTo(lab.cat(version));
                assertThat(Files.readString(zip.getPath(path))).isEqualTo(lab.cat(version));
                versions.add(version);
            }
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(zip.getPath("project/scale.sh"))))
                    .isEqualTo("rwxr-xr-x");
        }
        assertThat(versions)
                .containsAll(lab.lineage("last.txt", "--up").stream()
                        .filter(name -> !name.startsWith("step:"))
                        .toList())
                .contains("scaled.txt@2", "scaled.txt@3", "weir.yaml@1", "run.weir.yaml@1");
        assertThat(lab.read("crate/project/in/a b.txt")).isEqualTo("a b\n");
        assertThat(lab.file("crate/project/scale.sh")).isExecutable();
        crate.values()
                .forEach(entity -> assertThat(entity.findValuesAsString("@id"))
                        .allMatch(id -> crate.containsKey(id) || id.equals("https://w3id.org/ro/crate/1.1")));
    }

    @Test
    void namesThatSomeSystemWouldConfuseStayApart() throws IOException {
        List<String> names = List.of("Data/x", "data", "DATA", "ro-crate-metadata.json", "a\\b", "a_b");
        names.forEach(name -> lab.in(lab.root, name, "put", "-", "--as", name));

        exported(".", "ro-crate", "-o", "../crate");

        Map<String, JsonNode> crate = entities("../crate");
        List<String> ids = crate.get("./").get("hasPart").findValuesAsString("@id");
        assertThat(ids.stream().map(id -> id.toLowerCase(Locale.ROOT)))
                .hasSameSizeAs(names)
                .doesNotHaveDuplicates();
        for (String id : ids) {
            assertThat(lab.read("../crate/" + id))
                    .isEqualTo(crate.get(id).get("name").asString());
        }
        assertThat(crate.get("./").has("conformsTo")).as("nothing ran").isFalse();
    }

    @Test
    void nothingIsOverwrittenUnasked() throws IOException {
        chain();
        lab.write("mine.zip", "mine").write("mine/notes", "mine");

        for (String format : List.of("prov-json", "openlineage", "ro-crate")) {
            assertThat(export("count.txt", format, "-o", "mine.zip").err()).contains("--force");
            assertThat(export("count.txt", format, "-o", "mine", "--force").err())
                    .contains("in the way");
        }

        assertThat(List.of(lab.read("mine.zip"), lab.read("mine/notes"))).containsOnly("mine");
        exported("count.txt", "prov-json", "-o", "mine.zip", "--force");
        assertThat(lab.read("mine.zip"))
                .isEqualTo(exported("count.txt", "prov-json").out());
        Files.createDirectory(lab.file("empty"));
        exported("count.txt", "ro-crate", "-o", "empty");
        assertThat(lab.read("empty/project/count.txt")).isEqualTo("2\n");
    }

    @Test
    void aDeferredResultIsRefusedOrMarked() throws IOException {
        defer();

        for (String format : List.of("prov-json", "openlineage", "ro-crate")) {
            Lab.Result refused = export("fit.json", format, "-o", "out");
            assertThat(refused.exit()).isEqualTo(1);
            assertThat(refused.err()).contains("fit.json@1 is deferred", "weir sync --exact");
            assertThat(lab.file("out")).doesNotExist();
        }

        assertThat(exported("fit.json", "prov-json", "--allow-deferred").json().findParents("weir:deferred"))
                .map(entity -> entity.get("prov:label").asString())
                .containsExactly("fit.json@1");
        assertThat(exported("fit.json", "openlineage", "--allow-deferred").out())
                .containsOnlyOnce("\"deferred\":true");
        exported("fit.json", "ro-crate", "--allow-deferred", "-o", "out");
        assertThat(entities("out")
                        .get("project/fit.json")
                        .get("creativeWorkStatus")
                        .asString())
                .isEqualTo("Deferred");
        assertThat(exported("in.json", "prov-json").out()).doesNotContain("deferred");
        lab.ok("sync", "--exact");
        assertThat(exported("fit.json", "prov-json").out()).doesNotContain("deferred");
    }

    @Test
    void noSecretAndNoPrivatePathLeaves() throws Exception {
        lab.environment.putAll(Map.of("LAB_PIN", "pin-hush-1", "DB", "hush-2", "THREADS", "4"));
        lab.write("raw.txt", "a\n").write("weir.yaml", """
                steps:
                  fetch:
                    run: |
                      echo "$LAB_PIN $HOME $DB" /mnt/hush/ref.fa https://ann:hush-3@example.org --password hush-4
                      cp raw.txt out.txt
                    tools: ['echo "tool 1.0 from $HOME/lib"']
                    env: [DB, THREADS]
                    secrets: [LAB_PIN]
                    params: {api_key: hush-5, reference: /srv/hush/genome.fa}
                    inputs: [raw.txt]
                    outputs: [out.txt]
                """);
        lab.ok(
                "put",
                "raw.txt",
                "-m",
                "From " + lab.home + "/raw.txt with pin-hush-1",
                "--attr",
                "token=hush-6",
                "--attr",
                "origin=/Volumes/My hush disk/raw.txt");
        lab.sh("ln -s /mnt/hush/big.bin link");
        lab.ok("put", "link");
        lab.sync();

        Lab.Result crate = exported(".", "ro-crate", "-o", "../crate");

        assertThat(crate.err()).contains("taken out of its copy of weir.yaml@1");
        for (String export : List.of(
                exported(".", "prov-json").out(),
                exported(".", "openlineage").out(),
                lab.sh("find ../crate -type f -exec cat {} +"))) {
            assertThat(export)
                    .doesNotContain("hush", folder.toString())
                    .contains(
                            "REDACTED/ref.fa", "REDACTED/genome.fa", "tool 1.0 from", "THREADS", "cp raw.txt out.txt");
        }
        assertThat(lab.sh("find ../crate -type l")).isEmpty();
        assertThat(entities("../crate").get("project/weir.yaml").get("sha256").asString())
                .isEqualTo(Digest.of(Files.readAllBytes(lab.file("../crate/project/weir.yaml")))
                        .toString());
    }

    @Test
    void aFileThatShowsSomethingPrivateStopsACrateAndLeavesNothing() throws Exception {
        lab.environment.put("API_TOKEN", "hush-hush");
        lab.write("token.txt", "x".repeat(65_533) + "hush-hush").write("path.py", "open('" + lab.home + "/x')");
        lab.ok("put", "token.txt", "path.py");

        assertThat(export("token.txt", "ro-crate", "-o", "out/c.zip").err())
                .contains("token.txt@1 holds the value of a secret", "--allow-private")
                .doesNotContain("hush");
        assertThat(export("path.py", "ro-crate", "-o", "out/c").err()).contains("path.py@1 holds a path");

        assertThat(lab.file("out")).isEmptyDirectory();
        exported("path.py", "ro-crate", "-o", "out/c", "--allow-private");
        assertThat(lab.read("out/c/project/path.py")).isEqualTo(lab.read("path.py"));
    }

    @Test
    void wrongUsageSaysWhatToDo() throws IOException {
        chain();
        Map.of(
                        "prov-json, openlineage or ro-crate", lab.weir("export", "count.txt"),
                        "not 'xml'", export("count.txt", "xml"),
                        "-o FOLDER", export("count.txt", "ro-crate"),
                        "SPDX", export("count.txt", "ro-crate", "-o", "c", "--license", "do as you like"),
                        "goes with --format ro-crate", export("count.txt", "prov-json", "--licence", "MIT"),
                        "OPENLINEAGE_URL", export("count.txt", "openlineage", "--send"),
                        "must be a URL", export("count.txt", "openlineage", "--url", "no url"))
                .forEach((advice, result) -> {
                    assertThat(result.err()).contains(advice);
                    assertThat(result.exit()).as(advice).isEqualTo(2);
                });
    }
}
