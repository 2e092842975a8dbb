package dev.weir.engine.definition;

import static java.util.Objects.requireNonNull;

import dev.weir.decider.factors.FactorName;
import dev.weir.decider.factors.Inputs;
import dev.weir.decider.factors.StatedFactors;
import dev.weir.decider.factors.Statement;
import dev.weir.decider.screening.Range;
import dev.weir.decider.screening.Uncertainty;
import dev.weir.decider.sensitivity.Correlation;
import dev.weir.decider.sensitivity.Distribution;
import dev.weir.decider.sensitivity.Group;
import dev.weir.decider.sensitivity.InputSpace;
import dev.weir.decider.sensitivity.UncertainInput;
import dev.weir.objects.Name;
import dev.weir.tables.Format;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What a block says of the numbers that its steps read: their uncertainties, ranges, distributions and correlations. */
public final class Factors {
    private static final List<String> OF_A_NUMBER = List.of("uncertainty", "range", "distribution", "breakpoints");
    private static final List<String> OF_A_FILE = List.of("key", "uncertainty", "range", "distribution", "breakpoints");

    private final Map<String, Statement> statements = new TreeMap<>();
    private final Map<Name, Map<String, Statement>> byFile = new HashMap<>();
    private final Map<String, List<String>> keys = new TreeMap<>();
    private final List<Correlation> correlations = new ArrayList<>();
    private final List<Group> groups = new ArrayList<>();

    Factors(Yaml.Fields fields, Block block) {
        for (Yaml.Pair pair : fields.pairs("factors")) {
            String value = block.parameters().get(pair.name());
            if (value != null) {
                readParameter(pair, value);
            } else {
                readFile(requireInput(pair.key(), block), pair.value().fields("factor " + pair.name(), OF_A_FILE));
            }
        }
        fields.list("correlations").forEach(item -> correlations.add(correlation(item)));
        for (Yaml.Pair group : fields.pairs("groups")) {
            groups.add(group.value()
                    .checked(() -> new Group(
                            group.name(),
                            group.value().list().stream().map(this::factor).toList())));
        }
        if (!correlations.isEmpty() || !groups.isEmpty()) {
            // Whether correlations are possible does not depend on the distributions.
            List<UncertainInput> standIns = statements.keySet().stream()
                    .map(name -> new UncertainInput(name, new Distribution.Normal(0, 1)))
                    .toList();
            fields.get("correlations")
                    .orElse(fields.mapping())
                    .checked(() -> InputSpace.of(standIns, correlations, groups));
        }
    }

    /** A parameter and its range are typed in one file, so a value outside it is a mistake in that file. */
    private void readParameter(Yaml.Pair pair, String value) {
        Statement statement = Statement.NOTHING;
        for (Map.Entry<String, Yaml> said : pair.value()
                .fields("factor " + pair.name(), OF_A_NUMBER)
                .values()
                .entrySet()) {
            statement = with(statement, said.getKey(), said.getValue());
        }
        Map<String, Statement> alone = Map.of(pair.name(), statement);
        pair.key().checked(() -> StatedFactors.of(Inputs.of(List.of(), Map.of(pair.name(), value)), alone));
        double number = Double.parseDouble(value);
        if (number < statement.range().low() || number > statement.range().high()) {
            throw pair.key().error("parameter " + pair.name() + " is " + value + ", which is outside its stated range");
        }
        statements.putAll(alone);
    }

    private static Name requireInput(Yaml key, Block block) {
        Name file = key.parse(Name::of);
        if (block.makes(file)) {
            throw key.error(
                    file + " cannot be a factor of the steps that make it; list only the steps after it under `steps`");
        }
        if (block.steps().stream().flatMap(step -> step.inputs().stream()).noneMatch(input -> input.covers(file))) {
            throw key.error(file + " is neither a parameter nor an input of the steps " + block.steps());
        }
        if (Format.of(file.toString()).isEmpty()) {
            throw key.error(file + " cannot be a factor: numbers are read from .csv, .tsv, .json and .yaml files");
        }
        return file;
    }

    private void readFile(Name file, Yaml.Fields fields) {
        keys.put(file.toString(), fields.list("key").stream().map(Yaml::text).toList());
        boolean table = Format.of(file.toString()).orElseThrow() == Format.TABLE;
        Map<String, Statement> own = new TreeMap<>();
        for (String aspect : OF_A_NUMBER) {
            for (Yaml.Pair said : fields.pairs(aspect)) {
                String within = table ? said.name() : pointer(said.name());
                own.put(within, with(own.getOrDefault(within, Statement.NOTHING), aspect, said.value()));
            }
        }
        byFile.put(file, own);
        statements.putAll(statementsOn(file));
    }

    /** A JSON pointer, whose first slash people leave out. */
    static String pointer(String typed) {
        return typed.startsWith("/") ? typed : "/" + typed;
    }

    private static Statement with(Statement statement, String aspect, Yaml yaml) {
        return yaml.checked(() -> switch (aspect) {
            case "uncertainty" ->
                statement.withUncertainty(
                        Quantities.isNumber(yaml)
                                ? new Uncertainty.Constant(Quantities.number(yaml))
                                : new Uncertainty.InColumn(yaml.text()));
            case "range" -> {
                double[] ends = numbers(yaml, "[low, high]");
                yield statement.withRange(new Range(ends[0], ends[1]));
            }
            case "distribution" -> statement.withDistribution(distribution(yaml));
            default ->
                statement.withBreakpoints(
                        yaml.list().stream().map(Quantities::number).toList());
        });
    }

    private static Distribution distribution(Yaml yaml) {
        Map<String, Yaml> named = yaml.fields(
                        "a distribution", List.of("uniform", "loguniform", "triangular", "normal", "lognormal"))
                .values();
        if (named.size() != 1) {
            throw yaml.error("give one distribution, as in {uniform: [0, 1]}");
        }
        String kind = named.keySet().iterator().next();
        double[] at = numbers(
                named.values().iterator().next(),
                switch (kind) {
                    case "triangular" -> "[low, mode, high]";
                    case "normal" -> "[mean, sd]";
                    case "lognormal" -> "[mu, sigma]";
                    default -> "[low, high]";
                });
        return switch (kind) {
            case "uniform" -> new Distribution.Uniform(at[0], at[1]);
            case "loguniform" -> new Distribution.LogUniform(at[0], at[1]);
            case "triangular" -> new Distribution.Triangular(at[0], at[1], at[2]);
            case "normal" -> new Distribution.Normal(at[0], at[1]);
            default -> new Distribution.LogNormal(at[0], at[1]);
        };
    }

    private static double[] numbers(Yaml yaml, String form) {
        if (yaml.list().size() != form.split(",", -1).length) {
            throw yaml.error("expected " + form + " here");
        }
        return yaml.list().stream().mapToDouble(Quantities::number).toArray();
    }

    private Correlation correlation(Yaml yaml) {
        List<Yaml> parts = yaml.list();
        if (parts.size() != 3) {
            throw yaml.error("a correlation is [factor, factor, coefficient], in a list of them");
        }
        for (Yaml part : parts.subList(0, 2)) {
            Statement statement = requireNonNull(statements.get(factor(part)));
            if (statement.uncertainty() instanceof Uncertainty.Unstated
                    && statement.distribution().isEmpty()) {
                throw part.error("a correlation needs an uncertainty or a distribution for " + part.text());
            }
        }
        return yaml.checked(
                () -> new Correlation(parts.get(0).text(), parts.get(1).text(), Quantities.number(parts.get(2))));
    }

    private String factor(Yaml yaml) {
        if (!statements.containsKey(yaml.text())) {
            throw yaml.error(
                    "nothing is stated of a factor " + yaml.text() + "; the stated ones are " + statements.keySet());
        }
        return yaml.text();
    }

    /** By the factors' full names. */
    public Map<String, Statement> statements() {
        return statements;
    }

    /** Those of the {@link #statements} that concern one file. */
    public Map<String, Statement> statementsOn(Name file) {
        Map<String, Statement> named = new TreeMap<>();
        within(file).forEach((within, statement) -> named.put(FactorName.of(file.toString(), within), statement));
        return named;
    }

    /** What is stated of a file's columns, or of the numbers at its pointers. */
    public Map<String, Statement> within(Name file) {
        return byFile.getOrDefault(file, Map.of());
    }

    /** The stated key columns, by file. */
    public Map<String, List<String>> keys() {
        return keys;
    }

    public List<Correlation> correlations() {
        return correlations;
    }

    public List<Group> groups() {
        return groups;
    }
}
