package dev.weir.engine.definition;

import dev.weir.objects.Name;
import dev.weir.objects.Procedure;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.NamePattern;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One step of a workflow, checked. Steps are compared by identity.
 */
public final class Step {
    private static final List<String> KEYS = List.of(
            "run",
            "sql",
            "foreach",
            "inputs",
            "outputs",
            "code",
            "params",
            "tools",
            "env",
            "secrets",
            "dir",
            "resources",
            "cache",
            "rows");

    private final String name;
    private final String place;
    private final Procedure.Language language;
    private final String command;
    private final Name directory;
    private final @Nullable NamePattern foreach;
    private final List<NamePattern> inputs;
    private final List<NamePattern> code;
    private final List<NamePattern> outputs;
    private final List<String> tools;
    private final StepVariables variables;
    private final Resources resources;
    private final boolean cached;
    private final List<RowDeclaration> rows;

    /** Reads a step whose key in the file is at {@code place}. */
    Step(String name, String place, Yaml yaml, Map<String, String> workflowParameters) {
        this.name = name;
        this.place = place;
        Yaml.Fields fields = yaml.fields("step " + name, KEYS);
        language = fields.get("sql").isPresent() ? Procedure.Language.SQL : Procedure.Language.SH;
        command = fields.get("sql")
                .or(() -> fields.get("run"))
                .orElseThrow(() -> yaml.error("step " + name + " needs run or sql"))
                .text();
        directory = fields.get("dir").map(dir -> dir.parse(Name::of)).orElse(Name.ROOT);
        foreach = fields.get("foreach").map(Step::readForeach).orElse(null);
        inputs = names(fields.list("inputs"), foreach);
        code = names(fields.list("code"), null);
        outputs = names(fields.require("outputs").list(), foreach);
        tools = fields.list("tools").stream().map(Yaml::text).toList();
        variables = new StepVariables(
                fields, command, workflowParameters, foreach == null ? Set.of() : foreach.variables());
        resources = fields.get("resources").map(Quantities::resources).orElse(Resources.DEFAULT);
        cached = fields.get("cache").map(Yaml::flag).orElse(true);
        if (language == Procedure.Language.SQL) {
            SqlRules.check(fields, outputs);
        }
        rows = RowDeclaration.read(fields, inputs());
        for (NamePattern output : outputs) {
            if (output.isLiteral() && output.base().isWorkflowFile()) {
                throw fields.require("outputs").error("a step cannot make the workflow file " + output);
            }
        }
    }

    private static NamePattern readForeach(Yaml yaml) {
        NamePattern pattern = yaml.parse(NamePattern::parse);
        if (pattern.isLiteral()) {
            throw yaml.error("foreach needs a variable in braces, as in samples/{sample}.txt");
        }
        return pattern;
    }

    private static List<NamePattern> names(List<Yaml> items, @Nullable NamePattern foreach) {
        List<NamePattern> patterns = new ArrayList<>();
        for (Yaml item : items) {
            NamePattern pattern = item.parse(text -> foreach == null
                    ? NamePattern.literal(Name.of(text).requireData(), text.endsWith("/"))
                    : NamePattern.parse(text));
            for (String variable : pattern.variables()) {
                if (foreach != null && !foreach.variables().contains(variable)) {
                    throw item.error("{" + variable + "} is not a variable of foreach: " + foreach);
                }
            }
            patterns.add(pattern);
        }
        return patterns;
    }

    /** Unique in the project: a step of {@code qc.weir.yaml} is {@code qc/NAME}. */
    public String name() {
        return name;
    }

    /** The file and line, as {@code weir.yaml:12}. */
    public String place() {
        return place;
    }

    public Procedure.Language language() {
        return language;
    }

    /** A line for the shell, or a query. */
    public String command() {
        return command;
    }

    /** Whether another definition executes the same thing, given the same code and parameters. */
    public boolean runsAs(Step other) {
        return language == other.language
                && command.equals(other.command)
                && directory.equals(other.directory)
                && code.toString().equals(other.code.toString());
    }

    /** How its inputs' rows map to its outputs'. */
    public List<RowDeclaration> rows() {
        return rows;
    }

    /** The folder that the command starts in. */
    public Name directory() {
        return directory;
    }

    public Optional<NamePattern> foreach() {
        return Optional.ofNullable(foreach);
    }

    /** The data that a job reads, its {@code foreach} match first. */
    public List<NamePattern> inputs() {
        List<NamePattern> all = new ArrayList<>(inputs);
        if (foreach != null) {
            all.add(0, foreach);
        }
        return all;
    }

    public List<NamePattern> code() {
        return code;
    }

    /** The inputs and the code. */
    public List<NamePattern> sources() {
        List<NamePattern> all = inputs();
        all.addAll(code);
        return all;
    }

    public List<NamePattern> outputs() {
        return outputs;
    }

    public List<String> tools() {
        return tools;
    }

    public StepVariables variables() {
        return variables;
    }

    public Resources resources() {
        return resources;
    }

    /** Whether an earlier result may be reused. */
    public boolean cached() {
        return cached;
    }

    WeirException error(String problem) {
        return WeirException.invalid(place + ": " + problem);
    }

    @Override
    public String toString() {
        return name;
    }
}
