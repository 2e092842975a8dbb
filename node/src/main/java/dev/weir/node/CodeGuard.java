package dev.weir.node;

import dev.weir.client.Role;
import dev.weir.engine.definition.Plan;
import dev.weir.engine.definition.Step;
import dev.weir.metadata.Snapshot;
import dev.weir.objects.Change;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.Name;
import dev.weir.objects.Version;
import dev.weir.objects.propagation.NamePattern;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Keeps those who may only write data from changing what the steps execute. */
record CodeGuard(Plan plan, Snapshot before, Role role) {
    /** Inputs that steps are likely to execute, though they are not listed under {@code code}. */
    private static final Pattern SCRIPT = Pattern.compile(
            "(?i)(.*\\.(sh|bash|zsh|py|pyc|pth|ipynb|r|rmd|qmd|jl|pl|pm|rb|lua|tcl|awk|sed|js|mjs|ts|m|do|sas|gp|sql|mk|smk|nf"
                    + "|c|cc|cpp|cu|h|f|f90|go|rs|java|class|jar|so)|(gnu)?makefile|snakefile|\\.rprofile)");

    void check(List<Change> changes) {
        for (Change change : changes) {
            switch (change) {
                case Version version
                when !version.entry().kind().isData() -> {
                    // A recorded process is never run, and a successor is.
                    refuseIf(!version.used().isEmpty(), version.entry().name(), "it defines a step or a workflow");
                }
                case Version version -> check(version.entry());
                case Change.Removed removed -> check(removed.entry());
                case Change.Settled settled -> check(settled.entry());
                case Change.Moved moved -> {
                    check(moved.from());
                    check(moved.from().named(moved.to()));
                }
                default -> {}
            }
        }
    }

    /** Supposing a change takes the role that making it would. A parameter is part of a workflow. */
    void check(Map<Name, Content> files, Map<String, String> parameters) {
        files.forEach(this::check);
        parameters.keySet().forEach(name -> role.require(Role.STEPS, "change the parameter " + name));
    }

    /** Running a step as it once was, on data of the caller's choice, is as good as bringing that code back. */
    void checkCurrent(List<Step> steps, Snapshot then) {
        for (Step step : steps) {
            boolean current = plan.step(step.name())
                    .filter(now -> now.runsAs(step)
                            && now.tools().equals(step.tools())
                            && now.variables().areAs(step.variables()))
                    .isPresent();
            if (!current
                    || (then.position() != before.position()
                            && !codeOf(step, then).equals(codeOf(step, before)))) {
                role.require(Role.STEPS, "run step " + step + " as it was in commit " + then.position());
            }
        }
    }

    private static Map<Name, Content> codeOf(Step step, Snapshot snapshot) {
        Map<Name, Content> code = new HashMap<>();
        for (NamePattern source : step.sources()) {
            for (Entry file : snapshot.within(source.base())) {
                if (source.covers(file.name())
                        && (isProgram(file.content()) || isCodeOf(step, NamePattern.literal(file.name(), false)))) {
                    code.put(file.name(), file.content());
                }
            }
        }
        return code;
    }

    private void check(Entry file) {
        check(file.name(), file.content());
    }

    private void check(Name name, Content content) {
        refuseIf(name.isWorkflowFile(), name, "it defines steps");
        NamePattern place = NamePattern.literal(name, false);
        for (Map.Entry<NamePattern, Step> reader : plan.readers().overlapping(place)) {
            Step step = reader.getValue();
            refuseIf(
                    isCodeOf(step, place)
                            || isProgram(content)
                            || before.find(name)
                                    .map(Entry::content)
                                    .filter(CodeGuard::isProgram)
                                    .isPresent(),
                    name,
                    "it is code of step " + step);
            refuseIf(makesCode(step, new HashSet<>()), name, "step " + step + " leads from it to another step's code");
        }
    }

    private static boolean isProgram(Content content) {
        return content.mode() == Content.Mode.EXECUTABLE || content.mode() == Content.Mode.LINK;
    }

    private static boolean isCodeOf(Step step, NamePattern place) {
        return step.code().stream().anyMatch(place::overlaps)
                || SCRIPT.matcher(Name.of(place.toString()).fileName()).matches();
    }

    private boolean makesCode(Step step, Set<Step> seen) {
        for (NamePattern output : seen.add(step) ? step.outputs() : List.<NamePattern>of()) {
            for (Map.Entry<NamePattern, Step> reader : plan.readers().overlapping(output)) {
                if (isCodeOf(reader.getValue(), output) || makesCode(reader.getValue(), seen)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A forecast runs {@code tools} lines, so it may assume only those that are stored. */
    void check(Plan proposed) {
        Set<String> stored = new HashSet<>();
        plan.steps().forEach(step -> stored.addAll(step.tools()));
        for (Step step : proposed.steps()) {
            if (!stored.containsAll(step.tools())) {
                role.require(Role.STEPS, "run the new tools line of step " + step + " (" + step.place() + ")");
            }
        }
    }

    private void refuseIf(boolean isCode, Name name, String why) {
        if (isCode) {
            role.require(Role.STEPS, "change " + name + ", since " + why);
        }
    }
}
