package dev.weir.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Random graphs with diamonds, under random edits, reverts and failures, against a model that runs from scratch. */
class RandomWorkflowsTest {
    private static final int SOURCES = 3;

    /** A node of the graph. It fails while it is {@code broken}; a {@code lossy} one often repeats its output. */
    private record Step(String name, List<String> inputs, int edition, boolean lossy, boolean broken) {
        String yaml() {
            String files = String.join(" ", inputs);
            String command = (broken ? "exit 1; " : "") + "test ! -e $HOME/down-" + name
                    + " && echo " + name + " " + edition + " $(cat " + files + ") >> $HOME/ran"
                    + " && { printf " + edition + "; cat " + files + "; }" + (lossy ? " | tail -c 1" : "") + " > "
                    + name;
            return "  " + name + ": {run: '" + command + "', inputs: " + inputs + ", outputs: [" + name + "]}\n";
        }

        String compute(Map<String, String> values) {
            String all = edition + inputs.stream().map(values::get).collect(Collectors.joining());
            return lossy ? all.substring(all.length() - 1) : all;
        }
    }

    private Lab lab;
    private Random random;
    private List<Step> steps;
    private Map<String, List<String>> versions;

    @Property(seed = "5", tries = 25)
    void afterEachSyncOutputsEqualARunFromScratchAndNothingHasSucceededTwice(@ForAll long seed) throws Exception {
        Path folder = Files.createTempDirectory("weir-random");
        try {
            random = new Random(seed);
            lab = new Lab(folder, 1 + 2 * random.nextInt(2));
            build();
            List<String> ran = new ArrayList<>();
            for (int round = 0; round < 12; round++) {
                Set<String> outages = random.nextInt(4) == 0 ? Set.of(pick(steps).name) : Set.of();
                syncAndCompare(outages);
                ran.addAll(lab.ran());
                assertThat(ran).doesNotHaveDuplicates();
                for (int changes = 1 + random.nextInt(2); changes > 0; changes--) {
                    change();
                }
            }
            lab.checkStore();
        } finally {
            new ProcessBuilder("rm", "-rf", folder.toString()).start().waitFor();
        }
    }

    /** The first three steps are a diamond's sides and its join, and the rest read anything before them. */
    private void build() throws IOException {
        versions = new TreeMap<>();
        List<String> names = new ArrayList<>();
        for (int i = 0; i < SOURCES; i++) {
            names.add("in" + i);
            versions.put("in" + i, new ArrayList<>(List.of("a")));
            lab.write("in" + i, "a");
        }
        lab.ok("put", "in0", "in1", "in2");
        steps = new ArrayList<>();
        List<List<String>> diamond = List.of(List.of("in0"), List.of("in0", "in1"), List.of("s0", "s1"));
        for (int i = 0, count = 4 + random.nextInt(5); i < count; i++) {
            List<String> inputs = i < diamond.size()
                    ? diamond.get(i)
                    : Stream.generate(() -> pick(names)).limit(3).distinct().toList();
            steps.add(new Step("s" + i, inputs, 0, random.nextInt(3) == 0, false));
            names.add("s" + i);
        }
    }

    private void change() throws IOException {
        String source = "in" + random.nextInt(SOURCES);
        List<String> history = versions.get(source);
        int at = random.nextInt(steps.size());
        Step step = steps.get(at);
        switch (random.nextInt(6)) {
            case 0 -> steps.set(at, new Step(step.name, step.inputs, random.nextInt(3), step.lossy, false));
            case 1 -> steps.set(at, new Step(step.name, step.inputs, step.edition, step.lossy, !step.broken));
            case 2 -> {
                int earlier = random.nextInt(history.size());
                lab.ok("revert", source + "@" + (earlier + 1), "--no-wait");
                remember(history, history.get(earlier));
            }
            default -> {
                String text = pick(List.of("a", "b", "c"));
                lab.write(source, text).ok("put", source, "--no-wait");
                remember(history, text);
            }
        }
    }

    private static void remember(List<String> history, String text) {
        if (!history.getLast().equals(text)) {
            history.add(text);
        }
    }

    /** A step with an outage fails if it has to run, and the sync after the outage must make up for it. */
    private void syncAndCompare(Set<String> outages) throws IOException {
        lab.write("weir.yaml", "steps:\n" + steps.stream().map(Step::yaml).collect(Collectors.joining()));
        for (String step : outages) {
            Path marker = Files.createFile(lab.home.resolve("down-" + step));
            lab.weir("sync");
            Files.delete(marker);
        }
        Lab.Result sync = lab.weir("sync", "-j", "3");

        Map<String, String> values = new HashMap<>();
        versions.forEach((source, history) -> values.put(source, history.getLast()));
        List<String> states = lab.ok("status", "--json").list("objects", "name", "state");
        for (Step step : steps) {
            if (!values.keySet().containsAll(step.inputs)) {
                assertThat(states).contains(step.name + " blocked");
            } else if (step.broken) {
                assertThat(states).contains(step.name + " failed");
            } else {
                values.put(step.name, step.compute(values));
                assertThat(states).contains(step.name + " current");
            }
        }
        values.forEach((name, text) -> assertThat(lab.file(name)).hasContent(text));
        assertThat(sync.exit()).isEqualTo(values.size() == SOURCES + steps.size() ? 0 : 1);
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
