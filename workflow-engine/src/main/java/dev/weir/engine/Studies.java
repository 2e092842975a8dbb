package dev.weir.engine;

import dev.weir.decider.deferral.Calibration;
import dev.weir.decider.deferral.Perturbation;
import dev.weir.engine.definition.Block;
import dev.weir.engine.definition.Plan;
import dev.weir.engine.execution.Executor;
import dev.weir.engine.execution.Site;
import dev.weir.metadata.MetadataServer;
import dev.weir.metadata.Snapshot;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.Progress;
import dev.weir.objects.propagation.Proposal;
import dev.weir.objects.propagation.Request;
import dev.weir.objects.propagation.Study;
import dev.weir.objects.propagation.StudyReport;
import dev.weir.osd.Upload;
import java.util.List;
import java.util.function.BiConsumer;

/** Calibration and sensitivity analysis: trial runs of the steps under {@code decide}. */
public final class Studies {
    private final Engine engine;
    private final MetadataServer server;
    private final Site site;

    Studies(Engine engine, MetadataServer server, Site site) {
        this.engine = engine;
        this.server = server;
        this.site = site;
    }

    /** Moves each factor by a few of its uncertainties, to give the decider evidence without waiting for updates. */
    public StudyReport calibrate(Study study, String author, Progress progress) {
        return conduct(study, new Trials.Tally(author, progress), (trials, analysis) -> {
            List<Perturbation> plan = Calibration.plan(trials.policy(), study.budget(), trials.seed());
            if (trials.policy().uncertainties().isEmpty()) {
                throw WeirException.invalid(
                        trials.block().place() + ": calibration moves each factor by its uncertainty, and none is"
                                + " stated; add one under `factors`");
            }
            trials.run(plan.size(), run -> trials.factors().perturbed(plan.get(run)), plan.size());
            analysis.addLocal(trials);
        });
    }

    /** With a budget, global indices from new runs; without one, what the runs on record say. */
    public StudyReport sensitivity(Study study, String author, Progress progress) {
        return conduct(study, new Trials.Tally(author, progress), (trials, analysis) -> {
            int budget = study.budget() > 0
                    ? study.budget()
                    : trials.budgetOnRecord().orElse(0);
            if (budget > 0) {
                analysis.addGlobal(trials, budget);
            } else if (study.frozen().isEmpty() && study.summed().isEmpty()) {
                analysis.addLocal(trials);
            } else {
                throw WeirException.invalid(
                        "freezing a factor and adding metrics start from global indices, which need a budget");
            }
        });
    }

    private StudyReport conduct(Study study, Trials.Tally tally, BiConsumer<Trials, SensitivityAnalysis> work) {
        Snapshot snapshot = server.latest();
        Plan plan = engine.plans().of(snapshot, Proposal.NONE);
        List<Block> blocks = plan.blocks().stream()
                .filter(block -> study.step() == null
                        || block.steps().stream().anyMatch(step -> step.name().equals(study.step())))
                .toList();
        if (blocks.isEmpty()) {
            throw WeirException.invalid((study.step() == null ? "no step is" : "there is no step " + study.step())
                    + " under `decide`; add that section, with a metric, to the workflow and run `weir sync`");
        }
        SensitivityAnalysis analysis = new SensitivityAnalysis(study);
        Upload upload = server.targets().upload();
        try (Executor executor = site.executor(upload)) {
            Propagation propagation =
                    engine.begin(Request.everything().inParallel(study.parallelism()), upload, executor, Proposal.NONE);
            for (Block block : blocks) {
                propagation.tools().ask(List.copyOf(block.steps()), propagation.processors());
                try {
                    work.accept(new Trials(block, plan, snapshot, propagation, site, tally), analysis);
                } catch (IllegalArgumentException misfit) {
                    throw WeirException.invalid(block.place() + ": " + misfit.getMessage());
                }
            }
        }
        return new StudyReport(tally.ran, tally.reused, tally.failures, analysis.findings());
    }
}
