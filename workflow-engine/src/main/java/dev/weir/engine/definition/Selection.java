package dev.weir.engine.definition;

import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.NamePattern;
import dev.weir.objects.propagation.Request;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Works out which of a plan's steps a request concerns. */
public final class Selection {
    private Selection() {}

    /**
     * The steps, in the plan's order. All that they depend on is among them, so a join never mixes old and new.
     *
     * @throws WeirException if the request names a step that the plan lacks
     */
    public static List<Step> of(Plan plan, Request request) {
        Set<Step> chosen = switch (request.scope()) {
            case EVERYTHING -> new HashSet<>(plan.steps());
            case NEEDED_FOR -> makers(plan, request.names());
            case DEPENDING_ON -> reach(readers(plan, request.names()), plan::downstream);
        };
        for (String forced : request.forced()) {
            chosen.add(plan.step(forced)
                    .orElseThrow(() -> WeirException.invalid(
                            "there is no step " + forced + " to force; the steps are " + plan.steps())));
        }
        List<Step> steps = new ArrayList<>(plan.steps());
        steps.retainAll(reach(chosen, step -> {
            Set<Step> needed = new HashSet<>(plan.upstream(step));
            plan.blockOf(step).ifPresent(block -> needed.addAll(block.steps()));
            return needed;
        }));
        return steps;
    }

    /** Whether a request that has these steps needs a wave. Even with none, it may have outputs to withdraw. */
    public static boolean needsWave(Request request, List<Step> steps) {
        return !steps.isEmpty() || request.scope() != Request.Scope.DEPENDING_ON || isWhole(request);
    }

    /** Whether a request must also notice the steps that are gone. */
    public static boolean isWhole(Request request) {
        return request.scope() == Request.Scope.EVERYTHING
                || request.names().stream().anyMatch(name -> name.isRoot() || name.isWorkflowFile());
    }

    private static Set<Step> makers(Plan plan, List<Name> names) {
        Set<Step> steps = new HashSet<>();
        for (Name name : names) {
            if (name.isRoot()) {
                steps.addAll(plan.steps());
            }
            plan.step(name.toString()).ifPresent(steps::add);
            plan.makers().overlapping(NamePattern.literal(name, false)).forEach(maker -> steps.add(maker.getValue()));
        }
        return steps;
    }

    private static Set<Step> readers(Plan plan, List<Name> names) {
        Set<Step> steps = new HashSet<>();
        for (int i = 0; i < names.size() && steps.size() < plan.steps().size(); i++) {
            Name name = names.get(i);
            if (name.isRoot() || name.isWorkflowFile()) {
                steps.addAll(plan.steps());
            }
            plan.readers()
                    .overlapping(NamePattern.literal(name, false))
                    .forEach(reader -> steps.add(reader.getValue()));
        }
        return steps;
    }

    private static Set<Step> reach(Set<Step> start, Function<Step, Set<Step>> next) {
        Set<Step> reached = new HashSet<>(start);
        for (Deque<Step> frontier = new ArrayDeque<>(start); !frontier.isEmpty(); ) {
            for (Step step : next.apply(frontier.remove())) {
                if (reached.add(step)) {
                    frontier.add(step);
                }
            }
        }
        return reached;
    }
}
