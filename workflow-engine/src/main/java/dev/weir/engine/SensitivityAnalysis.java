package dev.weir.engine;

import static java.util.Objects.requireNonNull;

import dev.weir.decider.deferral.LocalIndices;
import dev.weir.decider.sensitivity.Analysis;
import dev.weir.decider.sensitivity.Correlation;
import dev.weir.decider.sensitivity.Design;
import dev.weir.decider.sensitivity.Estimate;
import dev.weir.decider.sensitivity.Indices;
import dev.weir.decider.sensitivity.InputSpace;
import dev.weir.decider.sensitivity.LocalAnalysis;
import dev.weir.decider.sensitivity.LocalDesign;
import dev.weir.decider.sensitivity.Method;
import dev.weir.decider.sensitivity.Mutation;
import dev.weir.decider.sensitivity.UncertainInput;
import dev.weir.decider.sensitivity.UncertaintyBudget;
import dev.weir.engine.definition.Block;
import dev.weir.engine.evidence.Measurement;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.Study;
import dev.weir.objects.propagation.StudyReport;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Spends a study's budget on Sobol' indices and the uncertainty budget, and puts what they show into a report. */
final class SensitivityAnalysis {
    /** A design ranges far more widely than updates do, so a few of its runs are evidence enough. */
    private static final int LESSONS = 40;

    private final Study study;
    private final List<StudyReport.Metric> metrics = new ArrayList<>();
    private final Map<String, Indices> indices = new HashMap<>();
    private final Map<String, Trials> origins = new HashMap<>();
    private final List<Correlation> correlations = new ArrayList<>();

    SensitivityAnalysis(Study study) {
        this.study = study;
    }

    /** Reports what the evidence says of a block's metrics as it is, with no run. */
    void addLocal(Trials trials) {
        trials.block().metrics().forEach(metric -> {
            List<String> notes = caveats(trials);
            notes.addAll(trials.warnings());
            metrics.add(new StudyReport.Metric(metric.name(), null, fromEvidence(trials, metric.name(), notes), notes));
        });
    }

    void addGlobal(Trials trials, int runs) {
        Block block = trials.block();
        List<UncertainInput> varied = trials.factors().distributions();
        if (varied.isEmpty()) {
            throw WeirException.invalid(
                    block.place() + ": no factor can be varied. Give a single number a range, an uncertainty or a"
                            + " distribution; for columns with an uncertainty, `weir calibrate` gives local indices");
        }
        correlations.addAll(block.factors().correlations());
        InputSpace space = InputSpace.of(
                varied, block.factors().correlations(), block.factors().groups());
        LocalDesign local = new LocalDesign(space);
        if (runs < local.runs() + Design.MIN_BUDGET) {
            throw WeirException.invalid(
                    "these factors need a budget of " + (local.runs() + Design.MIN_BUDGET) + " runs or more");
        }
        Design design = Design.of(space, runs - local.runs(), trials.seed());
        List<Measurement> near =
                trials.run(local.runs(), run -> trials.factors().at(local.point(run)), LESSONS);
        List<Measurement> far =
                trials.run(design.runs(), run -> trials.factors().at(design.point(run)), LESSONS);
        trials.noteBudget(runs);
        boolean allVaried = varied.stream()
                .map(UncertainInput::name)
                .toList()
                .containsAll(trials.policy().uncertainties().keySet());
        for (Block.Metric metric : block.metrics()) {
            String name = metric.name();
            List<String> notes = caveats(trials);
            if (!allVaried) {
                notes.add("A column is varied for global indices only if it has a distribution.");
            }
            origins.put(name, trials);
            StudyReport.Sobol sobol = sobol(name, design.analyse(values(far, name), failed(far)), design.runs(), notes);
            StudyReport.Budget budget = allVaried
                    ? budget(local.analyse(values(near, name), failed(near)), notes)
                    : fromEvidence(trials, name, notes);
            metrics.add(new StudyReport.Metric(name, sobol, budget, notes));
        }
    }

    private static List<String> caveats(Trials trials) {
        return new ArrayList<>(
                trials.readsAnotherBlock()
                        ? List.of("The factors of the earlier entries of decide are not counted here.")
                        : List.of());
    }

    private static double[] values(List<Measurement> runs, String metric) {
        return runs.stream()
                .mapToDouble(run -> run.values().getOrDefault(metric, Double.NaN))
                .toArray();
    }

    private static Set<Integer> failed(List<Measurement> runs) {
        return IntStream.range(0, runs.size())
                .filter(run -> runs.get(run).values().isEmpty())
                .boxed()
                .collect(Collectors.toSet());
    }

    private StudyReport.@Nullable Sobol sobol(String metric, Analysis analysis, int runs, List<String> notes) {
        if (!(analysis instanceof Analysis.Estimated estimated)) {
            notes.add(((Analysis.Inconclusive) analysis).statement());
            return null;
        }
        notes.add("The indices are from " + runs + " runs, by "
                + (estimated.method() instanceof Method.Chaos chaos
                        ? String.format(
                                Locale.ROOT,
                                "a polynomial of %d terms that misses %.2g%% of the variance of held-out runs.",
                                chaos.terms(),
                                100 * chaos.heldOutError())
                        : "the estimators of Saltelli and Jansen."));
        indices.put(metric, estimated.indices());
        return sobol(estimated.indices());
    }

    private static StudyReport.Sobol sobol(Indices found) {
        return new StudyReport.Sobol(
                interval(found.variance()),
                found.effects().stream()
                        .map(effect -> new StudyReport.Index(
                                effect.group().name(), interval(effect.firstOrder()), interval(effect.total())))
                        .toList());
    }

    private static StudyReport.Interval interval(Estimate estimate) {
        return new StudyReport.Interval(estimate.value(), estimate.low(), estimate.high());
    }

    private static StudyReport.@Nullable Budget budget(LocalAnalysis analysis, List<String> notes) {
        if (analysis instanceof LocalAnalysis.Budgeted found) {
            return budget(
                    found.value(), found.budget().combined(), found.budget().shares());
        }
        notes.add("No uncertainty budget: " + ((Analysis.Inconclusive) analysis).statement());
        return null;
    }

    private static StudyReport.@Nullable Budget fromEvidence(Trials trials, String metric, List<String> notes) {
        LocalIndices local = trials.decider().localIndices().get(metric);
        Double value = trials.anchorMetrics().get(metric);
        if (local != null && value != null) {
            local.shares().stream()
                    .filter(share -> share.variance() == 0)
                    .forEach(share -> notes.add("No run has moved it through "
                            + share.group().name() + ". Cells that were never tried may still matter."));
            return budget(value, local.combined(), local.shares());
        }
        int uncertain = trials.policy().uncertainties().size();
        notes.add(
                uncertain == 0
                        ? "No uncertainty budget: no factor has a stated uncertainty."
                        : "No uncertainty budget yet: it needs about " + (3 * uncertain + 3)
                                + " runs, which `weir calibrate` can make.");
        return null;
    }

    private static StudyReport.Budget budget(double value, double combined, List<UncertaintyBudget.Share> shares) {
        return new StudyReport.Budget(
                value,
                combined,
                shares.stream()
                        .map(share ->
                                new StudyReport.Share(share.group().name(), Math.sqrt(share.variance()), share.index()))
                        .toList());
    }

    /** The metrics, and then the models that the study derives from them. */
    List<StudyReport.Metric> findings() {
        List<StudyReport.Metric> all = new ArrayList<>(metrics);
        for (StudyReport.Metric metric : metrics) {
            Indices found = indices.get(metric.name());
            for (String factor : found == null ? List.<String>of() : study.frozen()) {
                all.add(derived(
                        metric.name() + " with " + factor + " frozen",
                        requireNonNull(found).freeze(factor)));
            }
        }
        if (!study.summed().isEmpty()) {
            all.add(derived(String.join(" + ", study.summed()), sum()));
        }
        return all;
    }

    private Mutation sum() {
        Mutation sum = null;
        for (String metric : study.summed()) {
            Indices term = indices.get(metric);
            if (term == null) {
                return new Mutation.Refused("There are no indices of a metric " + metric + ".");
            }
            Trials origin = requireNonNull(origins.get(metric));
            if (study.summed().stream()
                    .map(origins::get)
                    .anyMatch(other -> other != null && origin.isJoinedTo(other.block()))) {
                return new Mutation.Refused(
                        "One of these metrics is built on the steps of another, so they are not independent.");
            }
            sum = sum == null
                    ? new Mutation.Applied(term)
                    : sum instanceof Mutation.Applied soFar ? soFar.indices().plus(term, correlations) : sum;
        }
        return requireNonNull(sum);
    }

    private static StudyReport.Metric derived(String name, Mutation mutation) {
        return mutation instanceof Mutation.Applied applied
                ? new StudyReport.Metric(
                        name,
                        sobol(applied.indices()),
                        null,
                        List.of("These follow from the indices above, with no new run."))
                : new StudyReport.Metric(name, null, null, List.of(((Mutation.Refused) mutation).reason()));
    }
}
