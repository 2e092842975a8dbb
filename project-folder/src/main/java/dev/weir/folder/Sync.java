package dev.weir.folder;

import dev.weir.client.Receipt;
import dev.weir.client.Revision;
import dev.weir.client.Role;
import dev.weir.client.Status;
import dev.weir.content.LocalFile;
import dev.weir.objects.Attributes;
import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Report;
import dev.weir.objects.propagation.Request;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Stores what the folder has changed, runs what is stale, and writes the results back. */
final class Sync {
    /** A source that is edited while steps run gets another round, but one that never rests must not hold us for ever. */
    private static final int MOST_ROUNDS = 3;

    /** What was stored, and the comparisons with the commit {@code seen} that led to it. */
    record Intake(Receipt receipt, List<Comparison> comparisons, long seen) {
        /** The latest commit, unless someone else, such as a server that runs the steps, has made one since. */
        long expectedCommit() {
            return receipt.added().isEmpty() && receipt.removed().isEmpty() ? seen : seen + 1;
        }
    }

    private final Workspace workspace;
    private final Request request;
    private final String message;
    private final Duration rest;
    private final Progress progress;
    private boolean leftSome;
    private boolean sourcesMoved;

    /** Files that changed less than {@code rest} ago are left for a later sync. */
    Sync(Workspace workspace, Request request, String message, Duration rest, Progress progress) {
        this.workspace = workspace;
        this.request = request;
        this.message = message;
        this.rest = rest;
        this.progress = progress;
    }

    Outcome run() {
        return finish(workspace.baselines().exclusively(this::store));
    }

    /** Whether a file was left because it was still being written. */
    boolean leftSome() {
        return leftSome;
    }

    /** The first half, for which the folder must be locked. */
    Intake store() {
        Checkin checkin = new Checkin(workspace);
        Inventory inventory = new Inventory(workspace);
        leaveRestless(inventory.survey(), checkin.started());
        List<Comparison> comparisons =
                inventory.survey().judge(checkin.transaction().content(), progress);
        inventory.check(request, comparisons);
        checkin.add(comparisons, Attributes.NONE);
        checkin.transaction().awaited(true);
        return new Intake(checkin.commit(message), comparisons, inventory.commit());
    }

    /** The second half. */
    Outcome finish(Intake first) {
        Outcome outcome = round(first);
        for (int rounds = 1; sourcesMoved && rounds < MOST_ROUNDS; rounds++) {
            Intake next;
            try {
                next = workspace.baselines().exclusively(this::store);
            } catch (WeirException halfEdited) {
                // The work that was asked for is done. What has been typed since is the next sync's to refuse.
                break;
            }
            outcome = outcome.then(round(next));
        }
        return outcome;
    }

    private Outcome round(Intake intake) {
        // The server runs the steps by itself, so a reader gets their results all the same.
        Report report = workspace.weir().role() == Role.READ
                        && !request.exact()
                        && request.forced().isEmpty()
                ? Report.NOTHING
                : workspace.weir().propagate(request, progress);
        boolean idle = report.jobs().isEmpty()
                && workspace.weir().latest().commit() == intake.expectedCommit()
                && report.withdrawn().isEmpty()
                && intake.comparisons().stream().noneMatch(Sync::needsWriting);
        sourcesMoved = false;
        if (idle) {
            List<Status> complaints = new ArrayList<>();
            intake.comparisons().forEach(file -> file.complaint().ifPresent(complaints::add));
            return Outcome.of(intake.receipt(), report, new FolderChanges(List.of(), List.of(), complaints));
        }
        return workspace.baselines().exclusively(() -> checkOut(intake.receipt(), report));
    }

    private static boolean needsWriting(Comparison file) {
        return file.verdict() == Verdict.WRITE
                || file.verdict() == Verdict.DELETE
                || (file.verdict() == Verdict.SAME && file.file() == null);
    }

    /** Goes by the stored workflows, since the folder's may have been edited meanwhile. */
    private Outcome checkOut(Receipt receipt, Report report) {
        Revision revision = workspace.weir().latest();
        Survey survey = new Survey(workspace, revision, Tracking.stored(workspace, revision), Set.of(Name.ROOT));
        leaveRestless(survey, workspace.clock().now());
        List<Comparison> comparisons = survey.judge(LocalFile.NOWHERE, Progress.NONE);
        for (Comparison file : comparisons) {
            sourcesMoved |= file.verdict() == Verdict.STORE || file.verdict() == Verdict.REMOVE;
        }
        FolderChanges changes = new Checkout(workspace).apply(comparisons, progress);
        Optional<String> stray = Strays.after(
                changes.deleted(), workspace.root(), revision, survey.stamps().keySet());
        return Outcome.of(receipt, stray.map(report::noting).orElse(report), changes);
    }

    private void leaveRestless(Survey survey, long now) {
        leftSome |= !rest.isZero() && survey.leaveChangedSince(now - rest.toNanos());
    }
}
