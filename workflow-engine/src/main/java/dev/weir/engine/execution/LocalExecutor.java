package dev.weir.engine.execution;

import static java.util.Objects.requireNonNull;

import dev.weir.content.ContentWriter;
import dev.weir.content.PieceSink;
import dev.weir.content.PieceSource;
import dev.weir.content.Workers;
import dev.weir.engine.definition.StepVariables;
import dev.weir.objects.Content;
import dev.weir.objects.Execution;
import dev.weir.objects.Name;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Runs tasks as processes on this machine, each on a thread of its own. It sets nothing up until the first task. */
final class LocalExecutor implements Executor {
    /** How long a stopped command may take to end before it is killed. */
    private static final long GRACE_SECONDS = 2;

    /** What the tasks share. */
    private record Shared(Path folder, Shells shells, String host) {}

    /** A task under way. Completing {@code stop} ends it, with that reason. */
    private record Attempt(CompletableFuture<String> stop, Future<TaskResult> result) {}

    private final PieceSource inputs;
    private final PieceSink results;
    private final Machine machine;
    private final Programs programs;
    private final Map<UUID, Attempt> attempts = new ConcurrentHashMap<>();
    private final BlockingQueue<UUID> ended = new LinkedBlockingQueue<>();
    private @Nullable Shared shared;

    /** Steps see only the ambient part of the machine's environment. */
    LocalExecutor(PieceSource inputs, PieceSink results, Machine machine) {
        this.inputs = inputs;
        this.results = results;
        this.machine = machine;
        this.programs = new Programs(machine.environment().getOrDefault("PATH", ""));
    }

    @Override
    public void submit(Task task) {
        Shared here = shared();
        CompletableFuture<String> stop = new CompletableFuture<>();
        attempts.put(task.id(), new Attempt(stop, Workers.start(() -> {
            try (Shells.Shell shell = here.shells().take()) {
                return run(task, here, shell, stop);
            } finally {
                ended.add(task.id());
            }
        })));
    }

    private Shared shared() {
        if (shared == null) {
            try {
                Path folder = machine.newScratchFolder();
                shared = new Shared(folder, new Shells(programs, folder, machine.confinement()), Host.name());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return shared;
    }

    private TaskResult run(Task task, Shared here, Shells.Shell shell, CompletableFuture<String> stop)
            throws IOException, InterruptedException {
        StepLog log = new StepLog(task.secrets().values());
        Instant started = Instant.now();
        Duration duration = Duration.ZERO;
        int status = -1;
        String failure = "";
        Map<Name, Content> outputs = Map.of();
        try (Scratch scratch = new Scratch(here.folder().resolve(task.id().toString()), task, inputs, results)) {
            Path directory = scratch.stage();
            long begin = System.nanoTime();
            Process process = shell.run(task.command(), directory, environmentOf(task));
            Optional<String> stopped = await(process, task.resources().time(), stop);
            duration = Duration.ofNanos(System.nanoTime() - begin);
            status = process.exitValue();
            shell.reap();
            outputs = scratch.collect(stopped.orElse(status == 0 ? "" : describe(status)));
        } catch (StepFailure e) {
            failure = log.blank(String.valueOf(e.getMessage()));
        }
        Content logged = ContentWriter.store(results, log.read(shell.log()), Content.Mode.FILE);

        Execution execution = new Execution(
                here.host(), programs.startOf(task.command()), started, duration, status, logged, failure);
        return new TaskResult(task.id(), execution, outputs);
    }

    private Map<String, String> environmentOf(Task task) {
        Map<String, String> variables = new HashMap<>(machine.environment());
        variables.keySet().removeIf(variable -> !StepVariables.isAmbient(variable));
        variables.putAll(task.variables());
        variables.putAll(task.secrets());
        return variables;
    }

    /** Waits until the process has ended. Says why, if it had to be stopped. */
    private static Optional<String> await(Process process, @Nullable Duration limit, CompletableFuture<String> stop)
            throws InterruptedException {
        CompletableFuture<Void> stopping = stop.thenRun(() -> terminate(process));
        if (limit != null && !process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS)) {
            stop.complete("it was stopped at its time limit of "
                    + limit.toString().substring(2).toLowerCase(Locale.ROOT));
        }
        process.waitFor();
        if (!stop.isDone()) {
            return Optional.empty();
        }
        stopping.join();
        return Optional.of(stop.join());
    }

    /** Asks first, so that a launcher such as mpirun can stop what it started elsewhere. */
    private static void terminate(Process process) {
        List<ProcessHandle> family = new ArrayList<>(process.descendants().toList());
        family.add(0, process.toHandle());
        family.forEach(ProcessHandle::destroy);
        try {
            process.waitFor(GRACE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
        family.forEach(ProcessHandle::destroyForcibly);
    }

    private static String describe(int status) {
        return "it exited with " + status + (status > 128 && status <= 192 ? " (signal " + (status - 128) + ")" : "");
    }

    @Override
    public List<TaskResult> poll(Duration patience) {
        List<TaskResult> done = new ArrayList<>();
        try {
            for (UUID id = ended.poll(patience.toNanos(), TimeUnit.NANOSECONDS); id != null; id = ended.poll()) {
                done.add(Workers.await(requireNonNull(attempts.remove(id)).result()));
            }
        } catch (InterruptedException _) {
            throw Workers.interrupted();
        }
        return done;
    }

    @Override
    public void cancel(Task task) {
        Attempt attempt = attempts.get(task.id());
        if (attempt != null) {
            attempt.stop().complete("it was cancelled");
        }
    }

    @Override
    public void close() {
        attempts.values().forEach(attempt -> attempt.stop().complete("it was cancelled"));
        if (shared != null) {
            try {
                shared.shells().close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
