package dev.weir.engine;

import static java.util.Objects.requireNonNull;

import dev.weir.content.ContentReader;
import dev.weir.content.PieceSource;
import dev.weir.engine.definition.Resources;
import dev.weir.engine.definition.Step;
import dev.weir.engine.execution.Executor;
import dev.weir.engine.execution.Task;
import dev.weir.objects.Execution;
import dev.weir.objects.Guids;
import dev.weir.objects.Name;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What the steps' {@code tools} lines print. Each distinct line is run once, where the steps run, before any of them. */
final class Tools {
    /** What a line printed, and why it failed if it did. */
    record Answer(String printed, String failure) {}

    private static final Resources LIMITS = new Resources(1, 0, Duration.ofMinutes(5));

    private final Executor executor;
    private final PieceSource logs;
    private final Map<String, String> environment;
    private final Map<List<Object>, Answer> answers = new HashMap<>();

    Tools(Executor executor, PieceSource logs, Map<String, String> environment) {
        this.executor = executor;
        this.logs = logs;
        this.environment = environment;
    }

    /** Runs the lines that have not been run yet. The executor must be idle. */
    void ask(List<Step> steps, int parallelism) {
        Batch batch = new Batch(executor, parallelism);
        Set<List<Object>> asked = new HashSet<>(answers.keySet());
        for (Step step : steps) {
            for (String tool : step.tools()) {
                List<Object> key = key(step, tool);
                if (asked.add(key)) {
                    Map<String, String> variables = ProcessVersion.recordedVariables(step, environment);
                    batch.submit(
                            new Task(Guids.next(), tool, Name.ROOT, variables, Map.of(), Map.of(), List.of(), LIMITS),
                            ended -> answers.put(key, answerOf(ended.execution())));
                }
            }
        }
        batch.finish();
    }

    private Answer answerOf(Execution ran) {
        return new Answer(ContentReader.text(logs, ran.log(), "a tools line"), ran.failure());
    }

    /** Why the step's tools cannot be told, if one of its lines failed. */
    Optional<String> failure(Step step) {
        for (String tool : step.tools()) {
            if (!answer(step, tool).failure().isEmpty()) {
                return Optional.of("its tools line `" + tool + "` failed: "
                        + answer(step, tool).failure() + ". "
                        + printed(step, tool).strip());
            }
        }
        return Optional.empty();
    }

    String printed(Step step, String tool) {
        return answer(step, tool).printed();
    }

    Map<List<Object>, Answer> answers() {
        return answers;
    }

    private Answer answer(Step step, String tool) {
        return requireNonNull(answers.get(key(step, tool)));
    }

    private List<Object> key(Step step, String tool) {
        return List.of(tool, ProcessVersion.recordedVariables(step, environment));
    }
}
