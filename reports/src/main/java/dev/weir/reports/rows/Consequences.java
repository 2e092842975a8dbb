package dev.weir.reports.rows;

import dev.weir.client.Weir;
import dev.weir.objects.Content;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.JobReport;
import dev.weir.objects.propagation.Rehearsal;
import dev.weir.reports.Fields;
import dev.weir.reports.Views;
import dev.weir.reports.Words;
import dev.weir.reports.diff.Diff;
import dev.weir.reports.diff.DiffFields;
import dev.weir.reports.diff.Differ;
import java.util.List;
import java.util.Objects;

/** How results would differ. Those that a failed step keeps from being known are left out. */
public final class Consequences {
    /** One result that would not be the same. */
    public record Effect(Name name, Diff.Mark mark, Diff diff) {}

    private final Weir weir;
    private final Rehearsal rehearsal;
    private final Scratchwork scratch;

    Consequences(Weir weir, Rehearsal rehearsal) {
        this.weir = weir;
        this.rehearsal = rehearsal;
        this.scratch = new Scratchwork(weir, rehearsal.parcel());
    }

    /** The jobs that were run, reused, or could not be. */
    public List<JobReport> jobs() {
        return rehearsal.jobs();
    }

    public boolean succeeded() {
        return jobs().stream().noneMatch(job -> job.action().isProblem());
    }

    public List<String> notices() {
        return rehearsal.notices();
    }

    public List<Name> unchanged() {
        return rehearsal.results().stream()
                .filter(Consequences::isSame)
                .map(Rehearsal.Result::name)
                .toList();
    }

    /** In the order of the steps, each with at most {@code limit} rows or lines. */
    public List<Effect> effects(int limit) {
        return rehearsal.results().stream()
                .filter(result -> !isSame(result))
                .map(result -> effect(result, limit))
                .toList();
    }

    private static boolean isSame(Rehearsal.Result result) {
        return Objects.equals(result.before(), result.after());
    }

    private Effect effect(Rehearsal.Result result, int limit) {
        Name name = result.name();
        Content before = result.before();
        Content after = result.after();
        if (before == null) {
            return new Effect(name, Diff.Mark.ADDED, new Diff.Whole("It would be new.", false));
        }
        if (after == null) {
            return new Effect(name, Diff.Mark.REMOVED, new Diff.Whole("It would not be made.", false));
        }
        Differ differ = new Differ(weir, List.of(), 0, limit);
        return new Effect(
                name,
                Diff.Mark.CHANGED,
                scratch.read(name, before)
                        .flatMap(old -> scratch.read(name, after).map(supposed -> differ.between(old, supposed)))
                        .orElseGet(() -> new Diff.Whole(
                                "The bytes differ: " + Words.size(before.size()) + ", then " + Words.size(after.size())
                                        + ". That is too large to compare.",
                                false)));
    }

    public Fields fields(int limit) {
        return new Fields()
                .with(
                        "results",
                        effects(limit),
                        effect -> new Fields()
                                .with("name", effect.name)
                                .with("change", Words.of(effect.mark))
                                .and(DiffFields.of(effect.diff, List.of())))
                .with("unchanged", unchanged())
                .with("steps", jobs(), Views::of)
                .with("notices", notices());
    }
}
