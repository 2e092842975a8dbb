package dev.weir.engine;

import static java.util.Objects.requireNonNull;

import dev.weir.content.ContentWriter;
import dev.weir.decider.factors.Input;
import dev.weir.decider.factors.Inputs;
import dev.weir.engine.definition.Block;
import dev.weir.engine.definition.Plan;
import dev.weir.engine.definition.Step;
import dev.weir.engine.evidence.Contents;
import dev.weir.engine.evidence.Measurement;
import dev.weir.engine.execution.Executor;
import dev.weir.engine.execution.Site;
import dev.weir.engine.execution.TaskResult;
import dev.weir.metadata.Snapshot;
import dev.weir.objects.Anchor;
import dev.weir.objects.Content;
import dev.weir.objects.Guids;
import dev.weir.objects.JobId;
import dev.weir.objects.Kind;
import dev.weir.objects.Name;
import dev.weir.objects.propagation.Proposal;
import dev.weir.osd.Upload;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One run of a block on inputs that were made up for it. All that it writes is dropped. */
record Trial(Block block, Plan plan, Snapshot snapshot, Propagation shared, Site site, Anchor anchor) {
    /** What the trial measured, and how long its commands took. */
    record Result(Measurement measurement, Duration duration) {}

    Result run(Inputs inputs) throws IOException {
        Upload upload = shared.server().targets().upload();
        try (Executor executor = site.executor(upload)) {
            View view = viewOf(inputs, upload);
            Map<String, String> varied = new HashMap<>(inputs.parameters());
            varied.entrySet().removeAll(block.parameters().entrySet());
            Planner planner = new Planner(plan, view, shared, List.of(), varied);
            Duration duration = Duration.ZERO;
            for (Step step :
                    plan.steps().stream().filter(block.steps()::contains).toList()) {
                Planner.Expansion expansion = planner.expand(step);
                if (!expansion.stopped().isEmpty()) {
                    return failed(
                            expansion.stopped().getFirst().job(),
                            expansion.stopped().getFirst().reason(),
                            duration);
                }
                for (Job job : expansion.stale()) {
                    executor.submit(job.task(Guids.next(), shared.secretsOf(step)));
                    TaskResult result = executor.awaitOne();
                    duration = duration.plus(result.execution().duration());
                    if (!result.execution().succeeded()) {
                        return failed(job.id(), result.failureWithLastLine(upload), duration);
                    }
                    view.replace(job.outputs(), Artifact.derived(result.outputs()));
                }
            }
            return new Result(
                    new BlockView(block, view, planner).measure(new Contents(upload, Proposal.NONE)), duration);
        } finally {
            upload.discard();
        }
    }

    /** The snapshot, with the trial's inputs in place of whatever the block reads now. */
    private View viewOf(Inputs inputs, Upload upload) throws IOException {
        View view = new View(snapshot);
        new BlockView(block, view, new Planner(plan, view, shared, List.of(), Map.of()))
                .inputs()
                .files()
                .keySet()
                .forEach(view::remove);
        for (Map.Entry<Name, Content> file : anchor.files().entrySet()) {
            Input input = requireNonNull(inputs.files().get(file.getKey().toString()));
            Content content = file.getValue();
            if (!input.contentId().equals(Contents.idOf(content))) {
                try (InputStream bytes = input.source().bytes().open()) {
                    content = new ContentWriter(upload, content.size())
                            .writeAll(bytes, _ -> {})
                            .finish(content.mode());
                }
            }
            view.put(new Artifact(file.getKey(), Kind.SOURCE, content));
        }
        return view;
    }

    private static Result failed(JobId job, String why, Duration duration) {
        return new Result(Measurement.failed("Step " + job + " failed: " + why), duration);
    }
}
