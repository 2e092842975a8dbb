package dev.weir.folder;

import dev.weir.client.Receipt;
import dev.weir.client.State;
import dev.weir.client.Status;
import dev.weir.objects.Entry;
import dev.weir.objects.Hold;
import dev.weir.objects.VersionId;
import dev.weir.objects.propagation.JobReport;
import dev.weir.objects.propagation.Report;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a command did, in the store and in the folder.
 *
 * @param stored the new versions of sources, and the entries that were moved
 * @param unchanged what was put, but was stored already
 * @param holds those that stand in the way, and those that were settled
 */
public record Outcome(
        List<Entry> stored,
        List<Entry> unchanged,
        List<Entry> removed,
        List<Hold> holds,
        Report report,
        FolderChanges folder) {
    public static Outcome of(Receipt receipt, Report report, FolderChanges folder) {
        Set<VersionId> changed = new HashSet<>();
        receipt.added().forEach(entry -> changed.add(entry.id()));
        receipt.removed().forEach(entry -> changed.add(entry.id()));
        Map<VersionId, Hold> holds = new LinkedHashMap<>();
        receipt.holds().forEach(hold -> holds.put(hold.entry().id(), hold));
        report.held().forEach(hold -> holds.put(hold.entry().id(), hold));
        Report noted = report;
        for (String notice : receipt.notices()) {
            noted = noted.noting(notice);
        }
        Outcome outcome = new Outcome(
                new ArrayList<>(), new ArrayList<>(), receipt.removed(), List.copyOf(holds.values()), noted, folder);
        receipt.entries()
                .forEach(entry -> (changed.contains(entry.id()) ? outcome.stored : outcome.unchanged).add(entry));
        return outcome;
    }

    /** Whether no step failed and no file is in conflict. Steps may be blocked by an update that is held. */
    public boolean succeeded() {
        boolean succeeded = report.succeeded() || isHeld();
        for (JobReport job : report.jobs()) {
            succeeded &= job.action() != JobReport.Action.FAILED;
        }
        for (Status complaint : folder.complaints()) {
            succeeded &= complaint.state() != State.CONFLICT;
        }
        return succeeded;
    }

    public boolean isHeld() {
        return !holds.isEmpty() && holds.stream().anyMatch(Hold::isOpen);
    }

    /** Whether anything was stored, run or written. */
    public boolean changedSomething() {
        return !(stored.isEmpty()
                        && removed.isEmpty()
                        && folder.written().isEmpty()
                        && folder.deleted().isEmpty())
                || report.jobs().stream().anyMatch(job -> !job.action().isProblem());
    }

    /** What needs the user's attention, in a form that is equal for as long as that stays the same. */
    public List<String> troubles() {
        List<String> troubles = new ArrayList<>(report.notices());
        report.jobs().stream()
                .filter(job -> job.action().isProblem())
                .forEach(job -> troubles.add(job.job() + ": " + job.reason()));
        folder.complaints().forEach(file -> troubles.add(file.name() + ": " + file.reason()));
        holds.forEach(hold -> troubles.add(hold.entry().toString()));
        return troubles;
    }

    /** This outcome followed by a later one over the same files. */
    Outcome then(Outcome later) {
        return new Outcome(
                join(stored, later.stored),
                List.of(),
                join(removed, later.removed),
                later.holds,
                report.then(later.report),
                new FolderChanges(
                        join(folder.written(), later.folder.written()),
                        join(folder.deleted(), later.folder.deleted()),
                        later.folder.complaints()));
    }

    private static <T> List<T> join(List<T> first, List<T> second) {
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }
}
