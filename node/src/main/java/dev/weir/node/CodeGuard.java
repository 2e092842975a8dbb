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
            if (change instanceof Version version && !version.entry().kind().isData()) {
                // A recorded process is never run, and a successor is.
                refuseIf(!version.used().isEmpty(), version.entry().name(), "it defines a step or a workflow");
            } else if (change instanceof Version version) {
                check(version.entry());
            } else if (change instanceof Change.Removed removed) {
                check(removed.entry());
            } else if (change instanceof Change.Settled settled) {
                check(settled.entry());
            } else if (change instanceof Change.Moved moved) {
                check(moved.from());
                check(moved.from().named(moved.to()));
            }
        }
    }

    private void check(Entry file) {
        Name name = file.name();
        refuseIf(name.isWorkflowFile(), name, "it defines steps");
        NamePattern place = NamePattern.literal(name, false);
        for (Map.Entry<NamePattern, Step> reader : plan.readers().overlapping(place)) {
            Step step = reader.getValue();
            refuseIf(
                    isCodeOf(step, place)
                            || isProgram(file)
                            || before.find(name).filter(CodeGuard::isProgram).isPresent(),
                    name,
                    "it is code of step " + step);
            refuseIf(makesCode(step, new HashSet<>()), name, "step " + step + " leads from it to another step's code");
        }
    }

    private static boolean isProgram(Entry file) {
        return file.content().mode() == Content.Mode.EXECUTABLE
                || file.content().mode() == Content.Mode.LINK;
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
