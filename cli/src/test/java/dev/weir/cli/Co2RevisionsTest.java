package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.content.FileTree;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** The published revisions of NOAA's annual mean CO2, which {@code -Dweir.data=FOLDER} points to. */
@EnabledIfSystemProperty(named = "weir.data", matches = ".+")
class Co2RevisionsTest extends InLab {
    private static final List<String> OUTPUTS = List.of("clean.csv", "fit.json", "report.txt");
    private static final String DIRECTLY = """
            awk -F, -f clean.awk co2.csv > clean.csv
            awk -F, -f fit.awk clean.csv > fit.json
            awk -v horizon=2050 -f report.awk fit.json > report.txt
            """;

    @Test
    void everyRevisionGivesWhatItsScriptsGiveAndKeepsItsLineage() throws Exception {
        List<Path> revisions = FileTree.children(Path.of(System.getProperty("weir.data"), "co2-annual")).stream()
                .sorted()
                .toList();
        assertThat(revisions).hasSize(38);
        lab.sh("cp '" + Path.of("../examples/co2-trend").toAbsolutePath()
                + "'/* .; mkdir $HOME/direct; cp *.awk $HOME/direct");
        Path direct = lab.home.resolve("direct");
        Map<String, List<String>> expected = new HashMap<>();
        Map<String, Map<String, Integer>> madeFrom = new HashMap<>();
        int cutOff = 0;
        for (Path revision : revisions) {
            Files.write(direct.resolve("co2.csv"), Files.readAllBytes(revision));
            lab.sh("cd $HOME/direct\n" + DIRECTLY);
            Files.write(lab.file("co2.csv"), Files.readAllBytes(revision));

            List<String> steps = lab.sync();

            String input = "co2.csv";
            note(expected, input, Files.readString(revision));
            for (String output : OUTPUTS) {
                assertThat(lab.file(output)).hasSameBinaryContentAs(direct.resolve(output));
                if (note(expected, output, Files.readString(direct.resolve(output)))) {
                    madeFrom.put(
                            output + "@" + expected.get(output).size(),
                            Map.of(input, expected.get(input).size()));
                } else if (output.equals("clean.csv")) {
                    assertThat(steps).noneMatch(step -> step.startsWith("fit") || step.startsWith("report"));
                    cutOff++;
                }
                input = output;
            }
        }

        assertThat(cutOff).as("revisions that left the cleaned table as it was").isPositive();
        assertThat(expected.get("co2.csv")).hasSize(38);
        expected.forEach((name, texts) -> {
            assertThat(lab.status(name)).isEqualTo(texts.size() + " current");
            for (int version = 1; version <= texts.size(); version++) {
                assertThat(lab.cat(name + "@" + version)).isEqualTo(texts.get(version - 1));
            }
        });
        for (String result : madeFrom.keySet()) {
            assertThat(lab.lineage(result, "--up"))
                    .filteredOn(node -> !node.matches("step:.*|.*\\.awk@1"))
                    .containsExactlyInAnyOrderElementsOf(ancestry(result, madeFrom));
        }
    }

    /** Adds a text to a name's versions, unless it is the last one. Says whether it did. */
    private static boolean note(Map<String, List<String>> versions, String name, String text) {
        List<String> texts = versions.computeIfAbsent(name, _ -> new ArrayList<>());
        return (texts.isEmpty() || !texts.getLast().equals(text)) && texts.add(text);
    }

    private static List<String> ancestry(String version, Map<String, Map<String, Integer>> madeFrom) {
        List<String> versions = new ArrayList<>(List.of(version));
        madeFrom.getOrDefault(version, Map.of())
                .forEach((name, number) -> versions.addAll(ancestry(name + "@" + number, madeFrom)));
        return versions;
    }
}
