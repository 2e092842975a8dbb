package dev.weir.engine;

import dev.weir.engine.execution.Executor;
import dev.weir.engine.execution.Task;
import dev.weir.objects.JobId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The jobs that this process's waves have started, so that another thread can stop them. */
final class UnderWay {
    private record Started(Executor executor, Task task) {}

    private final Map<JobId, Started> jobs = new ConcurrentHashMap<>();

    void add(JobId job, Executor executor, Task task) {
        jobs.put(job, new Started(executor, task));
    }

    void remove(JobId job) {
        jobs.remove(job);
    }

    /** Takes a step's name, or one job's as reports print it. */
    List<JobId> cancel(String step) {
        List<JobId> cancelled = new ArrayList<>();
        jobs.forEach((job, started) -> {
            if (job.step().equals(step) || job.toString().equals(step)) {
                started.executor.cancel(started.task);
                cancelled.add(job);
            }
        });
        return cancelled;
    }
}
