package dev.weir.objects.propagation;

import dev.weir.objects.Name;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What a project's workflows say about some files, or all.
 *
 * @param sources the inputs, code and {@code foreach} patterns of its steps
 * @param outputs the step that makes each output
 * @param metrics all of the project's, whatever was asked about
 * @param upstream the names that were asked about, and all that they are made from
 */
public record Declarations(
        List<Source> sources,
        PatternMap<Declarations.Step> outputs,
        List<Declarations.Step> steps,
        List<Declarations.Metric> metrics,
        Set<Name> upstream) {
    /** A number in an output that the decider watches, with one of the steps that are deferred for its sake. */
    public record Metric(String name, Name file, String step) {}

    /**
     * A step as its file has it.
     *
     * @param place the file and line, as {@code weir.yaml:12}
     */
    public record Step(
            String name,
            String place,
            String command,
            Map<String, String> parameters,
            List<NamePattern> outputs,
            Set<String> secrets) {}

    /**
     * Something that a step reads.
     *
     * @param made whether some step's output can be or lie in it
     */
    public record Source(NamePattern pattern, Step step, boolean made) {
        /** The start of a complaint about it. */
        public String need() {
            return step.place + ": step " + step.name + " needs " + pattern;
        }
    }

    public Declarations(List<Source> sources, List<Step> steps, List<Metric> metrics, Set<Name> upstream) {
        this(sources, new PatternMap<>(), steps, metrics, upstream);
        steps.forEach(step -> step.outputs().forEach(output -> outputs.put(output, step)));
    }

    public Optional<Step> step(String name) {
        return steps.stream().filter(step -> step.name.equals(name)).findFirst();
    }
}
