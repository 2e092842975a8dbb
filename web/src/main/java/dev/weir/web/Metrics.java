package dev.weir.web;

import static java.util.Objects.requireNonNull;

import dev.weir.objects.Hold;
import dev.weir.objects.Ruling;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.Decided;
import dev.weir.objects.propagation.Declarations;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Proposal;
import dev.weir.objects.propagation.Study;
import dev.weir.objects.propagation.StudyReport;
import dev.weir.reports.Fields;
import dev.weir.reports.Json;
import dev.weir.reports.Views;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** Gathers the decider's page: each metric's decisions as chart data, and its indices. */
final class Metrics {
    private static final int CHARTED = 200;

    private record Studied(long commit, StudyReport report) {}

    private final Project project;
    /** Fitting indices takes longer than a page may, so they are kept until the next commit. */
    private final Map<String, Studied> studies = new ConcurrentHashMap<>();

    Metrics(Project project) {
        this.project = project;
    }

    List<Screens.Metric> all(Asked asked) {
        List<Declarations.Metric> metrics =
                project.weir().declarations(Set.of(), Proposal.NONE).metrics();
        Labels labels = new Labels(project, metrics.stream().map(Declarations.Metric::file));
        List<Hold> holds = project.weir().holds();
        return metrics.stream().map(metric -> of(metric, asked, labels, holds)).toList();
    }

    private Screens.Metric of(Declarations.Metric metric, Asked asked, Labels labels, List<Hold> holds) {
        List<Decided> decisions = project.weir()
                .decisions(metric.file().toString(), Math.max(CHARTED, asked.number("skip", 0) + Asked.PAGE + 1));
        StudyReport.Metric study = null;
        String problem = "";
        try {
            study = study(metric.step()).metrics().stream()
                    .filter(found -> found.name().equals(metric.name()))
                    .findFirst()
                    .orElse(null);
        } catch (WeirException e) {
            problem = String.valueOf(e.getMessage());
        }
        return new Screens.Metric(
                metric,
                labels.ofName(metric.file()),
                asked.page(decisions),
                series(metric.name(), decisions, holds),
                test(metric.name(), decisions),
                study,
                problem);
    }

    private StudyReport study(String step) {
        long commit = project.weir().latest().commit();
        return studies.compute(
                        step,
                        (_, known) -> known != null && known.commit == commit
                                ? known
                                : new Studied(
                                        commit,
                                        project.weir()
                                                .sensitivity(
                                                        new Study(step, 0, 1, List.of(), List.of()), Progress.NONE)))
                .report;
    }

    /** By commit: the stored value with its tolerance, the forecast of each deferral, and the holds. */
    private static String series(String metric, List<Decided> newestFirst, List<Hold> holds) {
        NavigableMap<Long, Fields> points = new TreeMap<>();
        Double value = null;
        Double tolerance = newestFirst.stream()
                .map(decision -> numbers(decision, metric).get("tolerance"))
                .filter(Objects::nonNull)
                .reduce((_, earlier) -> earlier)
                .orElse(null);
        for (int i = Math.min(CHARTED, newestFirst.size()) - 1; i >= 0; i--) {
            Decided decision = newestFirst.get(i);
            Map<String, Double> numbers = numbers(decision, metric);
            value = numbers.containsKey("value") ? numbers.get("value") : value;
            tolerance = numbers.containsKey("tolerance") ? numbers.get("tolerance") : tolerance;
            boolean deferred = decision.outcome() == Ruling.Outcome.DEFERRED && value != null;
            points.put(
                    decision.commit().number(),
                    new Fields()
                            .with("value", value)
                            .with("tolerance", tolerance)
                            .with("ran", numbers.get("value"))
                            .with(
                                    "deferred",
                                    deferred
                                            ? (Object) (requireNonNull(value) + numbers.getOrDefault("shift", 0.0))
                                            : null));
        }
        for (Hold hold : holds) {
            Map.Entry<Long, Fields> last = points.floorEntry(hold.commit());
            if (last != null) {
                Fields before = last.getValue();
                points.put(
                        hold.commit(),
                        new Fields()
                                .and(before)
                                .with("ran", null)
                                .with("deferred", null)
                                .with("held", before.values().get("value")));
            }
        }
        return Json.text(new Fields()
                .with(
                        "points",
                        List.copyOf(points.entrySet()),
                        point -> point.getValue().with("commit", point.getKey())));
    }

    /** The latest sequential test that had any observation; empty if none has. */
    private static String test(String metric, List<Decided> newestFirst) {
        return newestFirst.stream()
                .filter(decision ->
                        !decision.tests().getOrDefault(metric, List.of()).isEmpty())
                .findFirst()
                .map(decision -> Json.text(Views.of(numbers(decision, metric))
                        .with(
                                "path",
                                requireNonNull(decision.tests().get(metric)).stream()
                                        .filter(Double::isFinite)
                                        .toList())))
                .orElse("");
    }

    private static Map<String, Double> numbers(Decided decision, String metric) {
        return decision.metrics().getOrDefault(metric, Map.of());
    }
}
