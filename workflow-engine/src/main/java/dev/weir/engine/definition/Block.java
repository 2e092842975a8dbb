package dev.weir.engine.definition;

import dev.weir.decider.deferral.Policy;
import dev.weir.decider.deferral.Tolerance;
import dev.weir.decider.deferral.Weights;
import dev.weir.decider.factors.StatedFactors;
import dev.weir.objects.Digest;
import dev.weir.objects.Fingerprint;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.NamePattern;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One entry of {@code decide}: steps that are deferred or rerun as one, and the metrics that say which. */
public final class Block {
    /** A number in an output. */
    public record Metric(String name, Name file, String path, Tolerance tolerance) {}

    private static final List<String> KEYS =
            List.of("steps", "metrics", "cost", "factors", "correlations", "groups", "weights", "threshold", "audit");

    private final String name;
    private final String place;
    private final Set<Step> steps = new LinkedHashSet<>();
    private final List<Metric> metrics = new ArrayList<>();
    private final @Nullable Duration cost;
    private final Factors factors;
    private final Weights weights;
    private final double auditRate;
    private final Digest settings;

    /** {@code known} has the workflow's steps under their keys in its file. */
    Block(Yaml yaml, String workflow, Map<String, Step> known) {
        place = yaml.place();
        Yaml.Fields fields = yaml.fields("decide", KEYS);
        for (Yaml item : fields.list("steps")) {
            steps.add(Optional.ofNullable(known.get(item.text()))
                    .orElseThrow(() -> item.error(
                            "there is no step " + item.text() + " in this file; the steps are " + known.keySet())));
        }
        name = steps.isEmpty()
                ? Name.ofWorkflow(workflow).toString()
                : steps.stream().map(Step::name).sorted().collect(Collectors.joining(", "));
        if (steps.isEmpty()) {
            steps.addAll(known.values());
        }
        fields.require("metrics").pairs("metrics").forEach(pair -> metrics.add(metric(pair)));
        if (metrics.isEmpty()) {
            throw yaml.error("decide needs a metric");
        }
        cost = fields.get("cost").map(Quantities::duration).orElse(null);
        factors = new Factors(fields, this);
        weights = weights(fields);
        auditRate = fields.get("audit")
                .map(Quantities::share)
                .orElse(Policy.of(tolerances()).auditRate());
        settings = yaml.addTo(new Fingerprint()).digest();
    }

    private Metric metric(Yaml.Pair pair) {
        Yaml.Fields fields = pair.value().fields("metric " + pair.name(), List.of("file", "path", "tolerance"));
        Name file = fields.require("file").parse(Name::of);
        if (!makes(file)) {
            throw fields.require("file")
                    .error("metric " + pair.name() + " is in " + file + ", which none of the steps " + steps
                            + " makes");
        }
        String path = fields.get("path").map(Yaml::text).map(Factors::pointer).orElse("");
        return new Metric(
                pair.name(), file, path, fields.require("tolerance").parse(text -> Tolerance.parse(pair.name(), text)));
    }

    private static Weights weights(Yaml.Fields block) {
        Weights usual = Weights.DEFAULT;
        Optional<Yaml.Fields> stated =
                block.get("weights").map(yaml -> yaml.fields("weights", List.of("sensitivity", "uncertainty")));
        return block.mapping()
                .checked(() -> new Weights(
                        stated.flatMap(fields -> fields.get("sensitivity"))
                                .map(Quantities::number)
                                .orElse(usual.sensitivity()),
                        stated.flatMap(fields -> fields.get("uncertainty"))
                                .map(Quantities::number)
                                .orElse(usual.uncertainty()),
                        usual.cheap(),
                        block.get("threshold").map(Quantities::number).orElse(usual.threshold())));
    }

    /** Identifies the block in the store: its steps, or its workflow if it lists none. */
    public String name() {
        return name;
    }

    public String place() {
        return place;
    }

    public Set<Step> steps() {
        return steps;
    }

    public List<Metric> metrics() {
        return metrics;
    }

    /** The stated time that the steps take. */
    public Optional<Duration> cost() {
        return Optional.ofNullable(cost);
    }

    public Factors factors() {
        return factors;
    }

    /** Changes with anything that is written in the block. */
    public Digest settings() {
        return settings;
    }

    public boolean makes(Name file) {
        return outputs().stream().anyMatch(output -> output.covers(file));
    }

    public List<NamePattern> outputs() {
        return steps.stream().flatMap(step -> step.outputs().stream()).toList();
    }

    /** The steps' parameters. One that two steps give different values is no longer a number, and so no factor. */
    public Map<String, String> parameters() {
        Map<String, String> parameters = new TreeMap<>();
        for (Step step : steps) {
            step.variables()
                    .parameters()
                    .forEach((key, value) -> parameters.merge(key, value, (a, b) -> a.equals(b) ? a : a + " | " + b));
        }
        return parameters;
    }

    public Map<String, Tolerance> tolerances() {
        return metrics.stream().collect(Collectors.toMap(Metric::name, Metric::tolerance));
    }

    /** The policy, with the uncertainties that some inputs have. */
    public Policy policy(StatedFactors stated) {
        return stated.policy(tolerances())
                .withCorrelations(factors.correlations())
                .withWeights(weights)
                .withAuditRate(auditRate);
    }
}
