package dev.weir.engine;

import static java.util.Objects.requireNonNull;

import dev.weir.engine.execution.Executor;
import dev.weir.engine.execution.Task;
import dev.weir.engine.execution.TaskResult;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;

/** Independent tasks on an idle executor, a few at a time. Each result goes to its own listener, on the caller's thread. */
final class Batch {
    private final Executor executor;
    private final int abreast;
    private final Map<UUID, Consumer<TaskResult>> running = new HashMap<>();

    Batch(Executor executor, int abreast) {
        this.executor = executor;
        this.abreast = Math.max(1, abreast);
    }

    /** Returns once there is room for another. */
    void submit(Task task, Consumer<TaskResult> listener) {
        running.put(task.id(), listener);
        executor.submit(task);
        await(abreast - 1);
    }

    void finish() {
        await(0);
    }

    private void await(int atMost) {
        while (running.size() > atMost) {
            executor.poll(Duration.ofMinutes(1))
                    .forEach(ended ->
                            requireNonNull(running.remove(ended.task())).accept(ended));
        }
    }
}
