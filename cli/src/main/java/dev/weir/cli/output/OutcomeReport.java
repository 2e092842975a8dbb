package dev.weir.cli.output;

import dev.weir.client.State;
import dev.weir.client.Status;
import dev.weir.client.Weir;
import dev.weir.folder.FolderChanges;
import dev.weir.folder.Outcome;
import dev.weir.folder.Preview;
import dev.weir.objects.Content;
import dev.weir.objects.Entry;
import dev.weir.objects.Execution;
import dev.weir.objects.Hold;
import dev.weir.objects.Name;
import dev.weir.objects.VersionId;
import dev.weir.objects.propagation.JobReport;
import dev.weir.objects.propagation.Report;
import dev.weir.reports.Fields;
import dev.weir.reports.LogTail;
import dev.weir.reports.Views;
import dev.weir.reports.Words;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Prints what a command did, or what a sync would do: a line for each thing, and a count where there are many. */
public final class OutcomeReport {
    private static final int MOST_OF_A_KIND = 10;
    private static final int MOST_LOGS = 3;

    private final Console console;
    private final Weir weir;
    private final Columns table = new Columns();

    public OutcomeReport(Console console, Weir weir) {
        this.console = console;
        this.weir = weir;
    }

    public void print(Outcome outcome, boolean json) {
        FolderChanges folder = outcome.folder();
        if (json) {
            console.json(fields(outcome.report(), outcome.holds(), folder.complaints())
                    .with("stored", outcome.stored(), Views::named)
                    .with("unchanged", outcome.unchanged(), Views::named)
                    .with("removed", outcome.removed(), Views::named)
                    .with("written", folder.written(), Views::named)
                    .with("deleted", folder.deleted()));
        } else {
            Map<VersionId, Entry> left = new LinkedHashMap<>();
            outcome.removed().forEach(entry -> left.put(entry.id(), entry));
            List<Entry> stored = new ArrayList<>();
            List<String> renamed = new ArrayList<>();
            for (Entry entry : outcome.stored()) {
                Optional.ofNullable(left.remove(entry.id()))
                        .ifPresentOrElse(
                                old -> renamed.add(old.name() + " to " + entry.name()), () -> stored.add(entry));
            }
            list("removed", List.copyOf(left.values()));
            list("renamed", renamed);
            list("stored", stored);
            list("unchanged", outcome.unchanged());
            for (Hold.Outcome settled : List.of(Hold.Outcome.APPROVED, Hold.Outcome.REJECTED)) {
                list(
                        Words.of(settled),
                        outcome.holds().stream()
                                .filter(hold -> hold.outcome() == settled)
                                .map(Hold::entry)
                                .toList());
            }
            list(
                    Tone.BAD,
                    "held",
                    outcome.holds().stream().filter(Hold::isOpen).toList(),
                    hold -> hold.entry().toString(),
                    Hold::reason);
            list(outcome.report(), "withdrew");
            Set<Name> told = new HashSet<>(outcome.report().withdrawn());
            outcome.removed().forEach(entry -> told.add(entry.name()));
            list(
                    "deleted",
                    folder.deleted().stream()
                            .filter(name -> !told.contains(name))
                            .toList());
            list("wrote", folder.written());
            finish(folder.complaints());
        }
        advise(outcome.report());
        outcome.stored().stream()
                .filter(entry -> entry.content().mode() == Content.Mode.LINK)
                .findFirst()
                .ifPresent(link -> console.notice(
                        link.name() + " is a symbolic link. The link is stored, and not what it points to."));
        outcome.holds().stream()
                .filter(Hold::isOpen)
                .findFirst()
                .map(hold -> hold.entry().name().asArgument())
                .ifPresent(name -> console.notice("If it is right, `weir approve " + name
                        + "`. If not, correct it, or `weir reject " + name + "`."));
    }

    public void print(Preview preview, boolean json) {
        if (json) {
            console.json(fields(preview.report(), preview.report().held(), preview.complaints())
                    .with("will-store", preview.toStore())
                    .with("will-remove", preview.toRemove())
                    .with("will-write", preview.toWrite()));
        } else {
            list("will remove", preview.toRemove());
            list("will store", preview.toStore());
            list(
                    Tone.BAD,
                    "will hold",
                    preview.report().held(),
                    hold -> hold.entry().toString(),
                    Hold::reason);
            list(preview.report(), "will withdraw");
            list("will write", preview.toWrite());
            finish(preview.complaints());
        }
        advise(preview.report());
    }

    private static Fields fields(Report report, List<Hold> holds, List<Status> complaints) {
        return new Fields()
                .with("steps", report.jobs(), Views::of)
                .with("held", holds.stream().filter(Hold::isOpen).toList(), Views::of)
                .with("settled", holds.stream().filter(hold -> !hold.isOpen()).toList(), Views::of)
                .with("withdrawn", report.withdrawn())
                .with("unsettled", complaints, Views::of);
    }

    private void list(String verb, List<?> things) {
        list(Tone.PLAIN, verb, things, Object::toString, _ -> "");
    }

    private void list(Report report, String withdrawal) {
        Map<JobReport.Action, List<JobReport>> byAction = new EnumMap<>(JobReport.Action.class);
        for (JobReport job : report.jobs()) {
            byAction.computeIfAbsent(job.action(), _ -> new ArrayList<>()).add(job);
        }
        byAction.forEach((action, jobs) -> list(
                Tone.of(action),
                Words.of(action).replace('-', ' '),
                jobs,
                job -> job.job().toString(),
                OutcomeReport::remark));
        list(Tone.PLAIN, withdrawal, report.withdrawn(), Name::toString, _ -> "no step makes it any longer");
    }

    private static String remark(JobReport job) {
        return job.execution() == null
                ? job.reason().replaceFirst("^Deferred: ", "")
                : job.reason() + " (" + Words.duration(job.execution().duration()) + ")";
    }

    private <T> void list(
            Tone tone, String verb, List<T> things, Function<T, String> subject, Function<T, String> remark) {
        int shown = things.size() > MOST_OF_A_KIND + 1 ? MOST_OF_A_KIND : things.size();
        for (T thing : things.subList(0, shown)) {
            table.add(tone, verb, subject.apply(thing), remark.apply(thing));
        }
        if (shown < things.size()) {
            table.add(tone, verb, "and " + (things.size() - shown) + " more");
        }
    }

    private void finish(List<Status> complaints) {
        for (State state : List.of(State.EDITED, State.CONFLICT)) {
            List<Status> files = new ArrayList<>(complaints);
            files.removeIf(file -> file.state() != state);
            list(Tone.of(state), Words.of(state), files, file -> file.name().toString(), Status::reason);
        }
        table.print(console);
        if (table.size() == 0) {
            console.line(
                    weir.latest().deferrals().isEmpty()
                            ? "Everything is up to date."
                            : "There is nothing new. Some results are deferred; `weir sync --exact` reruns them.");
        }
    }

    private void advise(Report report) {
        int logs = 0;
        for (JobReport job : report.jobs()) {
            Execution failure = job.action() == JobReport.Action.FAILED ? job.execution() : null;
            if (failure != null && failure.log().size() > 0 && logs++ < MOST_LOGS) {
                console.notice("Step " + job.job() + " printed:\n" + LogTail.of(weir, failure));
            }
        }
        report.notices().forEach(notice -> console.notice(Words.inert(notice)));
    }
}
