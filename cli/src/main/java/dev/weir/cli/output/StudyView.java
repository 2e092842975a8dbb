package dev.weir.cli.output;

import dev.weir.objects.propagation.StudyReport;
import dev.weir.reports.Fields;
import dev.weir.reports.Words;
import java.util.Optional;

/** A study's report, with a bar for each index. */
public record StudyView(Console console) {
    private static final int BAR = 30;
    private static final int MOST_FAILURES = 3;

    public static Fields fields(StudyReport report) {
        return new Fields()
                .with("ran", report.ran())
                .with("reused", report.reused())
                .with("failures", report.failures())
                .with("metrics", report.metrics(), StudyView::fields);
    }

    private static Fields fields(StudyReport.Metric metric) {
        Fields fields = new Fields().with("name", metric.name()).with("notes", metric.notes());
        StudyReport.Sobol sobol = metric.sobol();
        if (sobol != null) {
            fields.with("variance", fields(sobol.variance()))
                    .with(
                            "indices",
                            sobol.indices(),
                            index -> new Fields()
                                    .with("factor", index.factor())
                                    .with("first-order", fields(index.firstOrder()))
                                    .with("total", fields(index.total())));
        }
        StudyReport.Budget budget = metric.budget();
        if (budget != null) {
            fields.with("value", budget.value())
                    .with("uncertainty", budget.combined())
                    .with(
                            "budget",
                            budget.shares(),
                            share -> new Fields()
                                    .with("factor", share.factor())
                                    .with("uncertainty", share.uncertainty())
                                    .with("index", share.index()));
        }
        return fields;
    }

    private static Fields fields(StudyReport.Interval interval) {
        return new Fields()
                .with("value", interval.value())
                .with("low", interval.low())
                .with("high", interval.high());
    }

    public void print(StudyReport report) {
        if (report.ran() + report.reused() + report.failures().size() > 0) {
            console.line(Words.join(
                            ", ",
                            Words.count(report.ran(), "trial") + " ran",
                            report.reused() == 0 ? "" : report.reused() + " were on record",
                            report.failures().isEmpty() ? "" : report.failures().size() + " failed")
                    + ".");
        }
        for (StudyReport.Metric metric : report.metrics()) {
            console.line("\n" + console.paint(Tone.STRONG, Words.inert(metric.name())));
            Optional.ofNullable(metric.sobol()).ifPresent(this::print);
            Optional.ofNullable(metric.budget()).ifPresent(this::print);
            metric.notes().forEach(note -> console.line("  " + Words.inert(note)));
        }
        report.failures().stream()
                .distinct()
                .limit(MOST_FAILURES)
                .forEach(failure -> console.notice(Words.inert(failure)));
    }

    private void print(StudyReport.Sobol sobol) {
        console.line("  Sobol' indices, with 95% intervals. The variance is "
                + Words.number(sobol.variance().value(), 5) + ".");
        Columns table = new Columns();
        table.add("", "factor", "first order █", "total ░");
        for (StudyReport.Index index : sobol.indices()) {
            table.add(
                    "",
                    index.factor(),
                    Words.interval(index.firstOrder()),
                    Words.interval(index.total()),
                    bar(index.firstOrder().value(), index.total().value()));
        }
        table.print(console);
    }

    private void print(StudyReport.Budget budget) {
        console.line("  Uncertainty budget, to first order: " + Words.number(budget.value(), 6) + " +/- "
                + Words.number(budget.combined(), 2));
        Columns table = new Columns();
        table.add("", "factor", "uncertainty", "share");
        for (StudyReport.Share share : budget.shares()) {
            table.add(
                    "",
                    share.factor(),
                    Words.number(share.uncertainty(), 2),
                    Math.round(100 * share.index()) + "%",
                    bar(share.index(), share.index()));
        }
        table.print(console);
    }

    private static String bar(double solid, double whole) {
        return "█".repeat(cells(solid)) + "░".repeat(Math.max(0, cells(whole) - cells(solid)));
    }

    private static int cells(double share) {
        return (int) Math.round(BAR * Math.clamp(share, 0, 1));
    }
}
