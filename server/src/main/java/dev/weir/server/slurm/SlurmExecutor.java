package dev.weir.server.slurm;

import com.google.common.base.Suppliers;
import dev.weir.client.remote.Address;
import dev.weir.content.Workers;
import dev.weir.engine.execution.Executor;
import dev.weir.engine.execution.Task;
import dev.weir.engine.execution.TaskResult;
import dev.weir.objects.Content;
import dev.weir.objects.Execution;
import dev.weir.objects.WeirException;
import dev.weir.osd.Upload;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Runs each task as a Slurm job. Results come from the jobs themselves; the queue is only watched for those that end
 * without a word. A job outlives its executor, so that the next leader finds it by its name.
 */
final class SlurmExecutor implements Executor {
    private static final long SHORTEST_REST_NANOS = 1_000_000_000;
    private static final long LONGEST_REST_NANOS = 30_000_000_000L;

    /** A task and its job. */
    private static final class Attempt {
        final JobBoard.Posting posting;
        final Instant submitted = Instant.now();
        volatile String job = "";
        volatile boolean cancelled;
        boolean inherited;

        Attempt(JobBoard.Posting posting) {
            this.posting = posting;
        }

        Task task() {
            return posting.assignment().task();
        }
    }

    private final SlurmSite site;
    private final Upload upload;
    private final Map<UUID, Attempt> attempts = new ConcurrentHashMap<>();
    private final BlockingQueue<TaskResult> ended = new LinkedBlockingQueue<>();
    private final Supplier<Address> address;
    private final Supplier<List<Slurm.Entry>> earlierJobs;
    private long lastSubmission;
    private long nextLook;

    SlurmExecutor(SlurmSite site, Upload upload) {
        this.site = site;
        this.upload = upload;
        this.address = Suppliers.memoize(site.address()::get);
        this.earlierJobs = Suppliers.memoize(site.slurm()::queue);
    }

    @Override
    public void submit(Task task) {
        Attempt attempt =
                new Attempt(new JobBoard.Posting(site.assign(task), upload, result -> end(task.id(), result)));
        String name = site.jobName(task, address.get());
        Optional<Slurm.Entry> earlier = earlierJobs.get().stream()
                .filter(job -> job.name().equals(name) && !job.hasEnded())
                .findFirst();
        attempt.inherited = earlier.isPresent();
        attempts.put(task.id(), attempt);
        site.board().post(attempt.posting);
        earlier.ifPresentOrElse(job -> attempt.job = job.id(), () -> enqueue(attempt));
        lastSubmission = System.nanoTime();
        nextLook = lastSubmission + SHORTEST_REST_NANOS;
    }

    private void enqueue(Attempt attempt) {
        Task task = attempt.task();
        try {
            attempt.job = site.slurm()
                    .submit(site.jobName(task, address.get()), task.resources(), site.script(task, address.get()));
        } catch (WeirException e) {
            if (e.problem() != WeirException.Problem.INVALID) {
                throw e;
            }
            fail(attempt, "Slurm turned it down: " + e.getMessage());
        }
    }

    /** The first word on a task is the last. */
    private void end(UUID task, TaskResult result) {
        Attempt attempt = attempts.remove(task);
        if (attempt != null) {
            site.board().remove(attempt.posting);
            ended.add(
                    attempt.cancelled && !result.execution().succeeded()
                            ? new TaskResult(task, result.execution().failedBecause("it was cancelled"), Map.of())
                            : result);
        }
    }

    private void fail(Attempt attempt, String why) {
        Content noLog = Content.of(new byte[0], Content.Mode.FILE);
        end(
                attempt.task().id(),
                new TaskResult(
                        attempt.task().id(),
                        new Execution("", "", attempt.submitted, Duration.ZERO, -1, noLog, why),
                        Map.of()));
    }

    @Override
    public List<TaskResult> poll(Duration patience) {
        long deadline = System.nanoTime() + patience.toNanos();
        List<TaskResult> results = new ArrayList<>();
        try {
            do {
                if (!attempts.isEmpty() && System.nanoTime() - nextLook >= 0) {
                    look();
                }
                long until = attempts.isEmpty() || deadline - nextLook < 0 ? deadline : nextLook;
                Optional.ofNullable(ended.poll(until - System.nanoTime(), TimeUnit.NANOSECONDS))
                        .ifPresent(results::add);
            } while (results.isEmpty() && System.nanoTime() - deadline < 0);
        } catch (InterruptedException _) {
            throw Workers.interrupted();
        }
        ended.drainTo(results);
        return results;
    }

    /** One question for all jobs, asked the less often the longer they take. A job reports before it ends. */
    private void look() {
        try {
            Map<String, Slurm.Entry> queue = new HashMap<>();
            site.slurm().queue().forEach(job -> queue.put(job.id(), job));
            for (Attempt attempt : attempts.values()) {
                Slurm.Entry job = queue.get(attempt.job);
                if (job == null || job.hasEnded()) {
                    lose(attempt, job == null ? "gone" : job.state());
                }
            }
        } catch (WeirException controllerIsAway) {
            // The jobs go on without it.
        }
        long now = System.nanoTime();
        nextLook = now + Math.clamp((now - lastSubmission) / 10, SHORTEST_REST_NANOS, LONGEST_REST_NANOS);
    }

    /** An inherited job may have given its result to a leader that died with it. */
    private void lose(Attempt attempt, String state) {
        if (attempt.inherited && !attempt.cancelled && !state.equals("CANCELLED")) {
            enqueue(attempt);
            attempt.inherited = false;
            return;
        }
        fail(
                attempt,
                switch (state) {
                    case "CANCELLED" -> "it was cancelled";
                    case "TIMEOUT" -> "Slurm stopped it at its time limit";
                    case "OUT_OF_MEMORY" -> "Slurm stopped it for using more memory than its resources state";
                    default ->
                        "Slurm job " + attempt.job + " ended (" + state
                                + ") without a result. Its node needs the server's Java and Weir"
                                + " under the same paths, and a way to the servers; `weir serve --sbatch=--output=FILE` keeps what jobs print";
                });
    }

    @Override
    public void cancel(Task task) {
        Attempt attempt = attempts.get(task.id());
        if (attempt != null) {
            attempt.cancelled = true;
            site.slurm().cancel(attempt.job);
        }
    }

    @Override
    public void close() {
        attempts.values().forEach(attempt -> site.board().remove(attempt.posting));
    }
}
