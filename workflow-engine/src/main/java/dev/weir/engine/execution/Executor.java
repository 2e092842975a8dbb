package dev.weir.engine.execution;

import java.time.Duration;
import java.util.List;

/** Somewhere that tasks run. One thread drives an executor, and decides how many tasks it has at a time. */
public interface Executor extends AutoCloseable {
    /** Starts a task. It is reported by {@link #poll} exactly once, whatever becomes of it. */
    void submit(Task task);

    /**
     * The tasks that have ended since the last call, after waiting up to {@code patience} for the first. A command's
     * failure is a result; a failure of the store or of the executor itself is thrown.
     */
    List<TaskResult> poll(Duration patience);

    /** The result of the only task that it has. */
    default TaskResult awaitOne() {
        List<TaskResult> results = List.of();
        while (results.isEmpty()) {
            results = poll(Duration.ofMinutes(1));
        }
        return results.getFirst();
    }

    /** Stops a task and all its processes, from any thread. Unless it has ended already, its result is a failure. */
    void cancel(Task task);

    /** Leaves no process or scratch file behind, but for tasks that a queue keeps for whoever submits them again. */
    @Override
    void close();
}
