package dev.weir.engine.definition;

import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.NamePattern;
import dev.weir.objects.propagation.PatternMap;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * One workflow file, checked on its own.
 *
 * @param unscreened the files and folders whose updates are never held
 */
public record Workflow(
        Name file,
        String name,
        Map<String, String> parameters,
        List<Step> steps,
        List<Block> blocks,
        List<NamePattern> unscreened) {
    private static final List<String> KEYS = List.of("name", "description", "params", "steps", "decide", "unscreened");
    private static final Pattern LABEL = Pattern.compile("[^/\\p{Cntrl}]{1,200}");

    /**
     * Reads a workflow file.
     *
     * @throws WeirException naming the line of the first mistake
     */
    public static Workflow read(Name file, String text) {
        String stem = file.toString().substring(0, file.toString().length() - Name.MAIN_WORKFLOW_FILE.length());
        String defaultName = stem.length() <= 1 ? "main" : stem.substring(0, stem.length() - 1);
        Yaml.Fields fields =
                Yaml.read(file, text).map(yaml -> yaml.fields("the file", KEYS)).orElse(null);
        if (fields == null) {
            return new Workflow(file, defaultName, Map.of(), List.of(), List.of(), List.of());
        }
        Map<String, String> parameters =
                fields.get("params").map(StepVariables::readValues).orElse(Map.of());
        Map<String, Step> steps = new LinkedHashMap<>();
        for (Yaml.Pair step : fields.pairs("steps")) {
            String name = (stem.isEmpty() ? "" : defaultName + "/") + label(step.key());
            steps.put(step.name(), new Step(name, step.key().place(), step.value(), parameters));
        }
        String name = fields.get("name").map(Workflow::label).orElse(defaultName);
        List<Block> blocks = new ArrayList<>();
        for (Yaml block :
                fields.get("decide").filter(Yaml::isMapping).map(List::of).orElseGet(() -> fields.list("decide"))) {
            blocks.add(new Block(block, name, steps));
        }
        List<NamePattern> unscreened = new ArrayList<>();
        for (Yaml item : fields.list("unscreened")) {
            if (item.text().contains("*")) {
                throw item.error(
                        "* is not expanded; name the file or its folder, or write a pattern such as \"logs/{any}.csv\"");
            }
            unscreened.add(item.parse(NamePattern::parse));
        }
        return new Workflow(file, name, parameters, List.copyOf(steps.values()), blocks, unscreened);
    }

    private static String label(Yaml yaml) {
        String label = yaml.text();
        if (!LABEL.matcher(label).matches() || label.startsWith(".")) {
            throw yaml.error("'" + label + "' cannot be a name: keep it short, with no / and no leading dot");
        }
        return label;
    }

    /** The inputs that none of its own steps makes, and the outputs that none of them reads, in a form to compare. */
    public Set<String> boundary() {
        PatternMap<Step> made = new PatternMap<>();
        Set<String> boundary = new TreeSet<>();
        steps.forEach(step -> step.outputs().forEach(output -> made.put(output, step)));
        PatternMap<Step> read = new PatternMap<>();
        for (Step step : steps) {
            step.sources().forEach(source -> read.put(source, step));
            step.inputs().stream()
                    .filter(input -> made.overlapping(input).isEmpty())
                    .forEach(input -> boundary.add("input " + input.shape()));
        }
        steps.stream()
                .flatMap(step -> step.outputs().stream())
                .filter(output -> read.overlapping(output).isEmpty())
                .forEach(output -> boundary.add("output " + output.shape()));
        return boundary;
    }
}
