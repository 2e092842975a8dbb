package dev.weir.engine.definition;

import java.util.Collections;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The environment variables that a step declares. Each has one source, so none can shadow another. */
public final class StepVariables {
    /** What every step sees of the user's environment. These say where software is, and are not recorded. */
    private static final Set<String> AMBIENT = Set.of(
            "PATH",
            "HOME",
            "USER",
            "LOGNAME",
            "TMPDIR",
            "LANG",
            "LANGUAGE",
            "TZ",
            "LD_LIBRARY_PATH",
            "DYLD_LIBRARY_PATH",
            "VIRTUAL_ENV",
            "CONDA_PREFIX",
            "CONDA_DEFAULT_ENV",
            "CONDA_EXE",
            "JAVA_HOME",
            "R_HOME",
            "R_LIBS",
            "R_LIBS_USER",
            "PYENV_ROOT",
            "PYENV_VERSION");

    private static final Set<String> OF_THE_SHELL = Set.of("IFS", "PWD", "OPTIND", "UID", "EUID", "PPID");

    private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z_][A-Za-z0-9_]*");
    private static final Pattern MENTION = Pattern.compile("\\$\\{?(" + IDENTIFIER + ")");

    private final Map<String, String> parameters = new TreeMap<>();
    private final Set<String> recorded = new TreeSet<>();
    private final Set<String> secrets = new TreeSet<>();
    private final Set<String> taken;

    StepVariables(Yaml.Fields step, String command, Map<String, String> workflowParameters, Set<String> matched) {
        taken = new HashSet<>(matched);
        for (String variable : matched) {
            requireOwn(variable, step.require("foreach"));
        }
        step.get("params").ifPresent(params -> readParameters(params, workflowParameters));
        step.list("env").forEach(item -> recorded.add(take(item.text(), item)));
        step.list("secrets").forEach(item -> secrets.add(take(item.text(), item)));
        // Without this, a parameter that is used but not listed would silently be empty.
        for (Matcher mention = MENTION.matcher(command); mention.find(); ) {
            String value = workflowParameters.get(mention.group(1));
            if (value != null && taken.add(mention.group(1))) {
                parameters.put(mention.group(1), value);
            }
        }
    }

    public static boolean isAmbient(String variable) {
        return AMBIENT.contains(variable) || variable.startsWith("LC_");
    }

    /** Reads a mapping of parameters, each spelled as it was written. */
    static Map<String, String> readValues(Yaml mapping) {
        Map<String, String> values = new TreeMap<>();
        for (Yaml.Pair pair : mapping.pairs("params")) {
            values.put(requireOwn(pair.name(), pair.key()), pair.value().textOrEmpty());
        }
        return values;
    }

    private void readParameters(Yaml params, Map<String, String> workflowParameters) {
        if (params.isMapping()) {
            readValues(params).forEach((name, value) -> parameters.put(take(name, params), value));
            return;
        }
        for (Yaml item : params.list()) {
            String value = workflowParameters.get(item.text());
            if (value == null) {
                throw item.error("there is no parameter " + item.text() + "; give it a value under the file's params");
            }
            parameters.put(take(item.text(), item), value);
        }
    }

    private String take(String variable, Yaml where) {
        if (!taken.add(requireIdentifier(variable, where))) {
            throw where.error("the variable " + variable + " is declared twice in this step");
        }
        return variable;
    }

    private static String requireOwn(String variable, Yaml where) {
        if (isAmbient(variable) || OF_THE_SHELL.contains(variable)) {
            throw where.error(variable + " means something to the shell; choose another name");
        }
        return requireIdentifier(variable, where);
    }

    private static String requireIdentifier(String variable, Yaml where) {
        if (!IDENTIFIER.matcher(variable).matches()) {
            throw where.error("'" + variable + "' cannot name an environment variable: use letters, digits and _");
        }
        return variable;
    }

    public Map<String, String> parameters() {
        return Collections.unmodifiableMap(parameters);
    }

    /** Passed from the user's environment, and part of the process version. */
    public Set<String> recorded() {
        return Collections.unmodifiableSet(recorded);
    }

    /** Passed from the user's environment, and never stored. */
    public Set<String> secrets() {
        return Collections.unmodifiableSet(secrets);
    }

    /** Whether another step has the same parameters, and is passed the same variables. */
    public boolean areAs(StepVariables other) {
        return parameters.equals(other.parameters) && recorded.equals(other.recorded) && secrets.equals(other.secrets);
    }
}
