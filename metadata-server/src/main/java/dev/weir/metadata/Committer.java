package dev.weir.metadata;

import dev.weir.content.Referred;
import dev.weir.content.Workers;
import dev.weir.objects.Change;
import dev.weir.objects.Commit;
import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.Version;
import dev.weir.objects.WeirException;
import dev.weir.osd.Targets;
import dev.weir.osd.Upload;
import java.time.Clock;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Orders this process's commits. Whichever thread has the turn commits for all that wait, so that they share an
 * append and its syncs. A group that loses the race for the journal's end is drafted again.
 */
final class Committer {
    private record Waiting(Submission submission, CompletableFuture<Landed> outcome) {}

    private final Queue<Waiting> waiting = new ConcurrentLinkedQueue<>();
    private final Lock turn = new ReentrantLock(true);
    private final Replica replica;
    private final Catalogue catalogue;
    private final Targets targets;
    private final Clock clock;

    Committer(Replica replica, Catalogue catalogue, Targets targets, Clock clock) {
        this.replica = replica;
        this.catalogue = catalogue;
        this.targets = targets;
        this.clock = clock;
    }

    @SuppressWarnings("ReferenceEquality") // Two callers may submit the same.
    Landed commit(Submission submission) {
        // The bulk of the content becomes durable outside the turn. A draft may add a little more.
        if (!submission.upload().isSmall()) {
            submission.upload().flush();
        }
        Waiting mine = new Waiting(submission, new CompletableFuture<>());
        waiting.add(mine);
        turn.lock();
        try {
            while (!mine.outcome.isDone()) {
                commitGroup();
            }
        } finally {
            waiting.removeIf(other -> other == mine || other.outcome.isDone());
            turn.unlock();
        }
        return Workers.await(mine.outcome);
    }

    private void commitGroup() {
        Journal.Cursor head = replica.follow();
        Group group = new Group();
        for (Waiting next : waiting) {
            if (!next.outcome.isDone() && !(group.hasRoomFor(next.submission) && draft(next, head.position(), group))) {
                break;
            }
        }
        if (group.size() > 0) {
            try {
                List<Commit> commits = group.seal(
                        head.position(), targets.upload(), clock.instant().truncatedTo(ChronoUnit.MILLIS));
                if (group.isStillWhole() && replica.append(head, commits)) {
                    group.land(commits);
                }
            } catch (RuntimeException | Error e) {
                group.fail(e);
            }
        }
    }

    /** Settles a submission or adds it to the group. Says no if it must wait for the next. */
    private boolean draft(Waiting next, long head, Group group) {
        Submission submission = next.submission;
        try {
            long earlier = submission.request() == null ? 0 : catalogue.commits.answerTo(submission.request());
            if (earlier > 0) {
                return next.outcome.complete(
                        new Landed(earlier, replica.read(earlier).changes()));
            }
            List<Change> changes = submission.changes().apply(new Head(catalogue, head + group.size()));
            if (changes.isEmpty()) {
                return next.outcome.complete(new Landed(head, List.of()));
            }
            requireContent(changes, submission.upload());
            return group.add(submission, changes, next.outcome);
        } catch (RuntimeException e) {
            return next.outcome.completeExceptionally(e);
        }
    }

    /** Appends another store's commits as they are, but for their packs. Those that are here already must be equal. */
    void replay(List<Commit> commits, Upload upload) {
        List<UUID> packs = upload.flush();
        turn.lock();
        try {
            Journal.Cursor head = replica.follow();
            requireContent(List.of(), upload);
            List<Commit> copies = new ArrayList<>();
            for (Commit commit : commits) {
                if (commit.number() == head.position() + copies.size() + 1) {

                    copies.add(commit.withPacks(copies.isEmpty() ? packs : List.of()));
                } else if (commit.number() > head.position()
                        || !replica.read(commit.number()).isCopyOf(commit)) {
                    throw diverged();
                }
            }
            if (!copies.isEmpty() && !replica.append(head, copies)) {
                throw diverged();
            }
            upload.committed(copies.isEmpty() ? List.of() : packs);
        } finally {
            turn.unlock();
        }
    }

    private static WeirException diverged() {
        return WeirException.conflict("the destination has a history of its own; copy into a new project");
    }

    /** A collection may have taken what the upload counted on, or one of its own packs. */
    private void requireContent(List<Change> changes, Upload upload) {
        Map<Digest, Change> needed = new HashMap<>();
        for (Change change : changes) {
            for (Content content : Referred.by(change)) {
                needed.put(content.digest(), change);
            }
        }
        for (Digest lacking : upload.lacking(needed.keySet())) {
            String subject = needed.get(lacking) instanceof Version version
                    ? "the content of " + version.entry()
                    : "a run's record";
            throw WeirException.conflict(
                    subject + " is not in the store; it may have been erased, or collected just now. Store it again");
        }
        if ((!upload.isSmall() && upload.flush().stream().anyMatch(catalogue.erasures::isCondemned))
                || !upload.hasWholeRecipes()) {
            throw Upload.collected();
        }
    }
}
