package dev.weir.engine;

import dev.weir.engine.definition.Step;
import dev.weir.engine.execution.Site;
import dev.weir.engine.execution.TaskResult;
import dev.weir.metadata.MetadataServer;
import dev.weir.objects.Content;
import dev.weir.objects.Digest;
import dev.weir.objects.Entry;
import dev.weir.objects.JobId;
import dev.weir.objects.Name;
import dev.weir.objects.WeirException;
import dev.weir.objects.propagation.JobReport;
import dev.weir.objects.propagation.NamePattern;
import dev.weir.objects.propagation.Parcel;
import dev.weir.objects.propagation.Rehearsal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Runs one past run again in scratch space, with other contents for some of its inputs. */
record Probe(MetadataServer server, Site site, PastRun past, Map<Name, Content> inputs) {
    Rehearsal run(Parcel parcel) {
        JobId job = past.run().job();
        Step step = past.step();
        for (Name input : inputs.keySet()) {
            if (!past.reads(input)) {
                throw WeirException.invalid(input + " was not an input of " + job);
            }
        }
        List<NamePattern> outputs =
                step.outputs().stream().map(output -> output.fill(job.match())).toList();
        Digest key = past.keyOn(this::contentOf, outputs);
        // On its own inputs, the question is whether the step repeats itself, which the cache cannot answer.
        Optional<List<Entry>> cached =
                step.cached() && !key.equals(past.run().key()) ? resultOf(key) : Optional.empty();
        if (cached.isPresent()) {
            List<Rehearsal.Result> results = cached.get().stream()
                    .map(file -> new Rehearsal.Result(file.name(), null, file.content()))
                    .toList();
            return new Rehearsal(
                    List.of(new JobReport(job, JobReport.Action.REUSED, "", outputs, null)),
                    results,
                    Parcel.EMPTY,
                    List.of());
        }
        try (Stage stage = new Stage(server, site)) {
            stage.unpack(inputs, parcel);
            stage.executor().submit(past.task(this::contentOf, site.environment(), step.resources()));
            TaskResult ended = stage.executor().awaitOne();
            JobReport report = ended.execution().succeeded()
                    ? new JobReport(job, JobReport.Action.RAN, "", outputs, null)
                    : new JobReport(
                            job, JobReport.Action.FAILED, ended.failureWithLastLine(stage.upload()), outputs, null);
            List<Rehearsal.Result> results = new ArrayList<>();
            ended.outputs().forEach((name, content) -> results.add(new Rehearsal.Result(name, null, content)));
            return new Rehearsal(List.of(report), results, stage.pack(results), List.of());
        }
    }

    /** Nothing if some of its outputs have been freed or purged. */
    private Optional<List<Entry>> resultOf(Digest key) {
        return server.targets()
                .result(key)
                .map(run -> run.outputs().stream()
                        .flatMap(pin -> server.expand(pin).stream())
                        .toList())
                .filter(files -> files.stream()
                        .map(Entry::content)
                        .allMatch(
                                content -> content.isEmpty() || server.targets().contains(content.digest())));
    }

    private Content contentOf(Entry file) {
        return inputs.getOrDefault(file.name(), file.content());
    }
}
