package dev.weir.engine;

import static java.util.Objects.requireNonNull;

import dev.weir.content.ContentWriter;
import dev.weir.engine.definition.Step;
import dev.weir.metadata.LockFile;
import dev.weir.metadata.Snapshot;
import dev.weir.metadata.Submission;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.Execution;
import dev.weir.objects.JobId;
import dev.weir.objects.Manifest;
import dev.weir.objects.Name;
import dev.weir.objects.Ruling;
import dev.weir.objects.Run;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * A wave's results on their way into the journal. Quick jobs share a commit, and so share its syncs; later steps start
 * on their outputs meanwhile. A job's claim lasts until its result is committed.
 */
final class Ledger implements AutoCloseable {
    /** The most work that a crash can lose, beyond the jobs that are still running. */
    private static final long PATIENCE_NANOS = 250_000_000;

    /**
     * One job's outcome.
     *
     * @param outputs one bundle for each declared output; none if it failed
     */
    record Result(Job job, Run.Outcome outcome, String reason, Execution execution, List<Bundle> outputs) {}

    private final Propagation propagation;
    private final Snapshot snapshot;
    private final String author;
    private final List<Consumer<Publication>> pending = new ArrayList<>();
    private final Set<String> steps = new LinkedHashSet<>();
    private final Set<String> deferred = new LinkedHashSet<>();
    private final Claims claims;
    /** Every claim of the wave, from the moment that it is taken, so that no failure can leave one behind. */
    private final Map<JobId, LockFile.Held> claimed = new HashMap<>();

    private final List<JobId> ended = new ArrayList<>();
    private final Map<Step, Content> processes = new HashMap<>();
    private long due;
    private long position;
    private boolean disturbed;

    Ledger(Propagation propagation, Snapshot snapshot, Claims claims, String author) {
        this.claims = claims;
        this.propagation = propagation;
        this.snapshot = snapshot;
        this.author = author;
        this.position = snapshot.position();
    }

    /** Says no if another wave has the job. */
    boolean claim(JobId job) {
        claims.tryClaim(job).ifPresent(claim -> claimed.put(job, claim));
        return claimed.containsKey(job);
    }

    void release(JobId job) {
        requireNonNull(claimed.remove(job)).close();
    }

    void add(Result result) {
        Job job = result.job();
        if (!processes.containsKey(job.step())) {
            byte[] manifest = job.process().manifest().bytes();
            processes.put(job.step(), ContentWriter.store(propagation.upload(), manifest, Content.Mode.FILE));
        }
        ended.add(job.id());
        steps.add(job.step().name());
        // A long run is worth a commit of its own, at once.
        long worked = result.outcome() == Run.Outcome.REUSED
                ? 0
                : result.execution().duration().toNanos();
        queue(publication -> publication.add(result), PATIENCE_NANOS - worked);
    }

    void retire(List<Retirement> retired) {
        retired.forEach(gone -> queue(publication -> publication.retire(gone), PATIENCE_NANOS));
    }

    void rule(Hearing.Conclusion conclusion) {
        if (conclusion.outcome() == Ruling.Outcome.DEFERRED) {
            deferred.addAll(conclusion.grounds().steps());
        }
        queue(publication -> publication.rule(conclusion), 0);
    }

    /** Adds a workflow version, which holds only if this wave has seen every commit before it. */
    void define(Name name, Manifest manifest, Entry file) {
        Content content = ContentWriter.store(propagation.upload(), manifest.bytes(), Content.Mode.FILE);
        queue(publication -> publication.defineWorkflow(name, content, file), 0);
    }

    private void queue(Consumer<Publication> change, long patience) {
        long deadline = System.nanoTime() + patience;
        due = pending.isEmpty() ? deadline : Math.min(due, deadline);
        pending.add(change);
    }

    /** The content of a step's process as this wave will leave it, if the step has ever run. */
    Optional<Content> process(Step step) {
        return Optional.ofNullable(processes.get(step))
                .or(() -> snapshot.find(Name.ofProcess(step.name())).map(Entry::content));
    }

    /** How long until {@link #publish} should be called; {@code otherwise} if nothing is pending. */
    Duration dueIn(Duration otherwise) {
        return pending.isEmpty()
                ? otherwise
                : Duration.ofNanos(Math.min(otherwise.toNanos(), Math.max(0, due - System.nanoTime())));
    }

    void publish() {
        if (pending.isEmpty()) {
            return;
        }
        String message = !steps.isEmpty()
                ? "Run " + listOf(steps)
                : deferred.isEmpty() ? "Update the workflows" : "Defer " + listOf(deferred);
        position = propagation
                .server()
                .commit(Submission.of(author, message, propagation.upload(), draft -> {
                    disturbed |= draft.number() != position + 1;
                    Publication publication = new Publication(
                            propagation.server(), propagation.upload(), draft, snapshot.position(), disturbed);
                    pending.forEach(change -> change.accept(publication));
                }))
                .position();
        pending.clear();
        steps.clear();
        ended.forEach(this::release);
        ended.clear();
    }

    private static String listOf(Set<String> names) {
        return names.size() > 5 ? names.size() + " steps" : String.join(", ", names);
    }

    /** Whether anyone else has committed since the wave was pinned. */
    boolean wasDisturbed() {
        return disturbed || propagation.server().latest().position() != position;
    }

    @Override
    public void close() {
        claimed.values().forEach(LockFile.Held::close);
    }
}
